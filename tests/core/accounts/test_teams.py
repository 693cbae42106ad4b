"""Setting up teams, and people's names on calls."""

from django.contrib.auth.models import Group, User

from calls.access import visible_calls
from calls.models import Call, Channel
from core.accounts.models import Confinement
from core.accounts.sso import groups_of


def sees(user):
    return sorted(visible_calls(User.objects.get(pk=user.pk)).values_list("agent", flat=True))


def test_a_team_is_its_members_names_and_its_other_agents_in_any_letter_case(api, member):
    for name in ("İpek", "IPEK", "ipek k", "Ava bot", "Zed", ""):
        Call.objects.create(agent=name)
    ipek, lead = member("Agent", "ipek"), member("Team lead", "lena")
    assert (sees(ipek), sees(lead)) == ([], [])

    named = api.patch(f"/api/v1/users/{ipek.pk}", {"namesOnCalls": ["ipek", "Ipek"]})
    team = api.post(
        "/api/v1/teams", {"name": "Blue", "leads": ["lena"], "members": ["ipek"], "otherAgents": ["AVA  bot"]}
    )

    assert named.json()["namesOnCalls"] == ["ipek"]
    assert (sees(ipek), sees(lead)) == (["IPEK", "İpek"], ["Ava bot", "IPEK", "İpek"])
    api.delete(f"/api/v1/teams/{team.json()['id']}")
    assert sees(lead) == []


def test_channels_narrow_an_agent_further(api, member):
    sales, sam = Channel.objects.create(name="Sales"), member("Agent", "sam")
    Call.objects.bulk_create([Call(agent="Sam", channel=sales), Call(agent="sam")])
    api.patch(f"/api/v1/users/{sam.pk}", {"namesOnCalls": ["Sam"]})
    Confinement.objects.create(user=sam).channels.add(sales)
    assert sees(sam) == ["Sam"]


def test_a_name_is_one_persons_and_an_administrator_leads_no_team(api, client, member):
    client.force_login(member("Administrator", "ada"))

    def add(username):
        fields = {"username": username, "password1": "quite a long one", "password2": "quite a long one"}
        fields |= {"groups": Group.objects.get(name="Agent").pk, "names_on_calls": "Sam Lee\r\n\r\n"}
        fields |= {"confinement-TOTAL_FORMS": 0, "confinement-INITIAL_FORMS": 0}
        return client.post("/admin/auth/user/add/", fields, follow=True).text

    assert "No call has an agent named “Sam Lee” yet" in add("sam")
    assert "already the name of sam" in add("samantha")
    assert "administrator" in api.post("/api/v1/teams", {"name": "Blue", "leads": ["ada"]}).json()["leads"][0]


def test_single_sign_on_does_not_give_an_agent_what_everyone_gets(member, settings):
    settings.OIDC_GROUPS = {"*": "Viewer", "floor": "Agent"}
    assert [groups_of({"groups": theirs}).get().name for theirs in (["floor"], ["sales"])] == ["Agent", "Viewer"]
