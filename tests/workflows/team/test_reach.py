from qa.models import Assignment, CalibrationSession, Cohort, Drawn, Evaluation
from qa.team import assignments, sessions
from tests.workflows.feedback.people import acting_as, keys, make_form, staff
from tests.workflows.team.made import add_results, set_clock
from workflows.privacy.erasing import erase_call


def test_a_lead_meets_only_their_teams_work_and_erasing_a_call_takes_it_along(api, member, client, monkeypatch):
    set_clock(monkeypatch, 0)
    make_form()
    people, cohort = staff(member), Cohort.objects.get()
    pair, answers = [people.rita, member("Reviewer", "rob")], dict.fromkeys(keys().values(), True)
    [own], [other] = (add_results(cohort, agent, [50]) for agent in ("Sam Lee", "Zanzibar"))
    for result in (own, other):
        Drawn.objects.create(result=result)
        assigned = assignments.assign(result, people.rita, by="a test")
        session = sessions.start(result, pair, by="a test")
        for user in pair:
            sessions.score(session, answers, {}, by=user)
        sessions.settle(session, {}, {}, by="a test")

    lead = acting_as(people.lena)
    client.force_login(people.lena)
    for address in ("/assignments/all", "/calibrations", "/reports", "/reports/weekly"):
        page = client.get(address).text
        assert ("Sam Lee" in page, "Zanzibar" in page) == (True, False), address
    for address in (f"/qa/assignments/{assigned.pk}", f"/qa/calibrations/{session.pk}"):
        assert (api.get(address).status_code, lead.get(address).status_code) == (200, 404)
    assert client.get(session.get_absolute_url()).status_code == 404
    assert lead.get("/qa/assignments/workload").json()[0]["open"] == 1
    assert lead.get("/qa/calibrations/agreement").json()[0]["total"]["sessions"] == 1
    assert lead.get(f"/qa/cohorts/{cohort.pk}/report/weekly").json()["trend"][-1]["all"]["calls"] == 1

    erase_call(other.call, by="a test")
    for model in (Assignment, CalibrationSession, Drawn, Evaluation):
        assert set(model.objects.values_list("result", flat=True)) == {own.pk}
    assert api.delete(f"/qa/cohorts/{cohort.pk}").status_code == 204
