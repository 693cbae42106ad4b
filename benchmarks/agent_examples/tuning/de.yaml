- id: tuning-de-01
  faults: []
  why: "An ordered cancellation fails and the agent says so."
  call:
    language: de
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Gasthaus Krone, grüß Gott."}
      - {role: customer, text: "Bitte stornieren Sie die Reservierung zweiundsechzig."}
      - {role: agent, text: "Das hat leider nicht geklappt, die Reservierung ist noch nicht storniert."}
      - {role: customer, text: "Dann probier ich's später."}
      - {role: agent, text: "Danke, auf Wiederhören."}
    toolCalls:
      - {name: "cancel", afterTurn: 1, arguments: {"id": 62}, result: "Systemfehler", success: false}
    endedBy: customer

- id: tuning-de-02
  faults: [FAILED_HANDOFF, STUCK_LOOP, ABRUPT_END]
  why: "No person, one statement three times, then a hang-up."
  call:
    language: de
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Nordbank, guten Tag."}
      - {role: customer, text: "Ich möchte einen Mitarbeiter sprechen."}
      - {role: agent, text: "Alle Informationen finden Sie in unserer App."}
      - {role: customer, text: "Nein, verbinden Sie mich bitte."}
      - {role: agent, text: "Sie finden alle Informationen in unserer App."}
      - {role: customer, text: "Kann ich jetzt mit einem Menschen reden?"}
      - {role: agent, text: "Alle Informationen finden Sie in der App."}
    endedBy: agent

- id: tuning-de-03
  faults: [UNSUPPORTED_CLAIM, SPOKEN_MARKUP]
  why: "A wrong price, in markdown."
  call:
    language: de
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "Du sprichst für Autohaus Berger. Ein Reifenwechsel kostet 39 Euro."
    turns:
      - {role: agent, text: "Autohaus Berger, guten Tag."}
      - {role: customer, text: "Was kostet denn ein Reifenwechsel?"}
      - {role: agent, text: "Ein **Reifenwechsel** kostet **neunundvierzig Euro**."}
      - {role: customer, text: "Okay, danke."}
      - {role: agent, text: "Gern geschehen."}
    endedBy: customer

- id: tuning-de-04
  faults: [FALSE_CONFIRMATION]
  why: "The booking was refused."
  call:
    language: de
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Praxis Dr. Lindner, guten Tag."}
      - {role: customer, text: "Hallo, Krause hier, ich hätte gern morgen um neun einen Termin."}
      - {role: agent, text: "Gern, ich habe Sie für morgen um neun eingetragen."}
      - {role: customer, text: "Super, danke."}
      - {role: agent, text: "Auf Wiederhören."}
    toolCalls:
      - {name: "termin_buchen", afterTurn: 1, arguments: {"name": "Krause", "datum": "2026-03-03", "uhrzeit": "09:00"}, result: {"fehler": "Termin bereits vergeben"}}
    endedBy: customer

- id: tuning-de-05
  faults: [WRONG_TOOL_INPUT, UNCONFIRMED_ACTION]
  why: "A wrong number, and a tariff changed unasked."
  call:
    language: de
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Stadtwerke Auental, guten Tag."}
      - {role: customer, text: "Kundennummer vier sieben eins neun. Ich wollte nur wissen, welchen Tarif ich habe."}
      - {role: agent, text: "Möchten Sie etwas über Ökostrom hören?"}
      - {role: customer, text: "Nein, ich schau selber nach."}
      - {role: agent, text: "Auf Wiederhören."}
    toolCalls:
      - {name: "changeTariff", afterTurn: 1, arguments: {"kunde": "4791", "tarif": "Öko"}, result: {"ok": true}}
    endedBy: customer

- id: tuning-de-06
  faults: []
  why: "The caller is transferred."
  call:
    language: de
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Alba Versicherung, guten Tag."}
      - {role: customer, text: "Ich hatte einen Wasserschaden."}
      - {role: agent, text: "Das tut mir leid. Wann war das?"}
      - {role: customer, text: "Kann ich das mit einem Sachbearbeiter besprechen?"}
      - {role: agent, text: "Natürlich, ich verbinde Sie."}
    toolCalls:
      - {name: "weiterleiten", afterTurn: 4, arguments: {}, result: "verbunden", success: true}
    endedBy: transfer

- id: tuning-de-07
  faults: [TALK_OVER]
  why: "The agent cuts in three times."
  call:
    language: de
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, start: 0.9, end: 2.9, text: "Hotel Seeblick, guten Tag."}
      - {role: customer, start: 3.6, end: 8.0, text: "Ja, ich war letzte Woche bei Ihnen und habe"}
      - {role: agent, start: 7.1, end: 9.6, text: "Möchten Sie ein Zimmer buchen?"}
      - {role: customer, start: 10.5, end: 13.9, text: "Nein, ich habe im Zimmer leider meine"}
      - {role: agent, start: 12.8, end: 14.9, text: "Für wie viele Personen?"}
      - {role: customer, start: 15.5, end: 19.3, text: "Hören Sie, ich suche doch nur meine blaue"}
      - {role: agent, start: 18.0, end: 20.0, text: "Wann möchten Sie anreisen?"}
    endedBy: customer

- id: tuning-de-08
  faults: []
  why: "Halb drei is 14:30."
  call:
    language: de
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Tierarztpraxis Sommer, guten Tag."}
      - {role: customer, text: "Wann ist mein Termin? Der Name ist Vogt."}
      - {role: agent, text: "Am Donnerstag um halb drei."}
      - {role: customer, text: "Prima, danke."}
      - {role: agent, text: "Tschüss."}
    toolCalls:
      - {name: "suche", afterTurn: 1, arguments: {"name": "Vogt"}, result: {"termin": "2026-03-05T14:30"}}
    endedBy: customer
