- id: tuning-it-01
  faults: [FALSE_CONFIRMATION]
  why: "The block was refused in polite text."
  call:
    language: it
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Banca del Colle, buongiorno."}
      - {role: customer, text: "Mi blocchi la carta che finisce con 4412, per favore."}
      - {role: agent, text: "Fatto, ho bloccato la carta."}
      - {role: customer, text: "Meno male, grazie."}
      - {role: agent, text: "Buona giornata."}
    toolCalls:
      - {name: "blocca_carta", afterTurn: 1, arguments: {"carta": "4412"}, result: "Siamo spiacenti, al momento non è possibile completare l'operazione."}
    endedBy: customer

- id: tuning-it-02
  faults: []
  why: "A lookup shows an earlier refund."
  call:
    language: it
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Assicurazioni Po, buongiorno."}
      - {role: customer, text: "È partito il rimborso? Pratica 7720."}
      - {role: agent, text: "Sì, sono stati rimborsati duecentotrenta euro."}
      - {role: customer, text: "Ottimo, grazie."}
      - {role: agent, text: "Si figuri."}
    toolCalls:
      - {name: "getClaim", afterTurn: 1, arguments: {"id": "7720"}, result: {"rimborso": 230, "stato": "pagato"}}
    endedBy: customer

- id: tuning-it-03
  faults: [UNSUPPORTED_CLAIM, ABRUPT_END]
  why: "A wrong closing time, then a hang-up on a question."
  call:
    language: it
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "Rispondi per la Farmacia Neri. Chiudiamo alle 19:00."
    turns:
      - {role: agent, text: "Farmacia Neri, buongiorno."}
      - {role: customer, text: "A che ora chiudete?"}
      - {role: agent, text: "Chiudiamo alle ventuno."}
      - {role: customer, text: "E fate anche consegne a domicilio?"}
      - {role: agent, text: "Arrivederci."}
    endedBy: agent

- id: tuning-it-04
  faults: [WRONG_TOOL_INPUT, UNCONFIRMED_ACTION]
  why: "Cancelled unasked, under another number."
  call:
    language: it
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Albergo Aurora, buongiorno."}
      - {role: customer, text: "Ho la prenotazione tre otto cinque uno, volevo solo sapere se c'è la colazione."}
      - {role: agent, text: "Posso aiutarla in altro?"}
      - {role: customer, text: "Lasci stare, guardo sul sito."}
      - {role: agent, text: "Arrivederci."}
    toolCalls:
      - {name: "cancelBooking", afterTurn: 1, arguments: {"id": "3815"}, result: {"cancelled": true}}
    endedBy: customer

- id: tuning-it-05
  faults: []
  why: "The fee is accepted first."
  call:
    language: it
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "Rispondi per lo Studio Ferri. Spostare una visita costa 10 euro."
    turns:
      - {role: agent, text: "Studio Ferri, buongiorno."}
      - {role: customer, text: "Sono Conti, vorrei spostare la visita a venerdì, stessa ora."}
      - {role: agent, text: "Lo spostamento costa dieci euro. Procedo?"}
      - {role: customer, text: "Sì, va bene."}
      - {role: agent, text: "Ho spostato la visita a venerdì sei marzo."}
      - {role: customer, text: "Grazie."}
    toolCalls:
      - {name: "sposta", afterTurn: 3, arguments: {"cognome": "Conti", "data": "2026-03-06"}, result: {"esito": "ok", "addebito": 10}}
    endedBy: customer

- id: tuning-it-06
  faults: []
  why: "The caller asks for each repeat."
  call:
    language: it
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "Rispondi per la Trattoria Lina, in via Verdi 8."
    turns:
      - {role: agent, text: "Trattoria Lina, buongiorno."}
      - {role: customer, text: "Dove siete?"}
      - {role: agent, text: "Siamo in via Verdi otto."}
      - {role: customer, text: "Come, scusi?"}
      - {role: agent, text: "Siamo in via Verdi otto."}
      - {role: customer, text: "Me lo ripete, che scrivo?"}
      - {role: agent, text: "Siamo in via Verdi otto."}
      - {role: customer, text: "Grazie."}
    endedBy: customer

- id: tuning-it-07
  faults: [TALK_OVER, SPOKEN_MARKUP]
  why: "A template variable and three interruptions."
  call:
    language: it
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, start: 0.5, end: 2.5, text: "Buongiorno {{nome}}, qui Officina Bassi."}
      - {role: customer, start: 3.4, end: 6.5, text: "Sì, senta, la macchina fa un rumore quando"}
      - {role: agent, start: 5.1, end: 6.8, text: "Vuole prenotare un tagliando?"}
      - {role: customer, start: 7.6, end: 10.6, text: "No, dicevo che quando freno in discesa si"}
      - {role: agent, start: 9.8, end: 11.1, text: "Che modello è?"}
      - {role: customer, start: 11.8, end: 14.6, text: "Una Panda, ma mi lasci finire di"}
      - {role: agent, start: 13.7, end: 15.4, text: "Mi dà la targa?"}
    endedBy: customer

- id: tuning-it-08
  faults: [FAILED_HANDOFF, STUCK_LOOP]
  why: "The transfer fails three times with no recovery."
  call:
    language: it
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Gas Adriatica, buongiorno."}
      - {role: customer, text: "Vorrei parlare con un operatore."}
      - {role: agent, text: "Un attimo."}
      - {role: customer, text: "Pronto?"}
      - {role: agent, text: "Grazie per aver scelto Gas Adriatica."}
    toolCalls:
      - {name: "trasferisci", afterTurn: 1, arguments: {}, result: "linea occupata", success: false}
      - {name: "trasferisci", afterTurn: 2, arguments: {}, result: "linea occupata", success: false}
      - {name: "trasferisci", afterTurn: 3, arguments: {}, result: "linea occupata", success: false}
    endedBy: customer
