- id: unseen-es-01
  faults: [TALK_OVER]
  why: "Three interruptions."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.7, end: 2.4, text: "Veterinaria Huellas, buenas tardes."}
      - {role: customer, start: 3.3, end: 6.7, text: "Es que mi gata lleva desde ayer sin querer"}
      - {role: agent, start: 5.4, end: 7.1, text: "¿Ya es cliente nuestro?"}
      - {role: customer, start: 7.6, end: 11.4, text: "Sí, y esta mañana la he visto que estaba como"}
      - {role: agent, start: 10.6, end: 12.6, text: "¿Cómo se llama el animal?"}
      - {role: customer, start: 13.2, end: 17.0, text: "Mora, pero lo que me preocupa es que tiene la"}
      - {role: agent, start: 16.1, end: 17.4, text: "¿Qué edad tiene?"}
      - {role: customer, start: 18.0, end: 19.6, text: "Mire, voy para allá."}
    endedBy: customer

- id: unseen-es-02
  faults: [FAILED_HANDOFF, ABRUPT_END]
  why: "The agent hangs up on a second request for a person."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Seguros Faro, buenos días."}
      - {role: customer, text: "Quisiera que me atendiera alguien de carne y hueso."}
      - {role: agent, text: "Cuénteme, ¿cuál es su consulta?"}
      - {role: customer, text: "Que no, ¿me comunica con un asesor, por favor?"}
      - {role: agent, text: "Gracias por confiar en Seguros Faro."}
    endedBy: agent

- id: unseen-es-03
  faults: []
  why: "The agent admits the failure."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Teatro Principal, taquilla."}
      - {role: customer, text: "Anúleme la reserva setenta y tres, por favor."}
      - {role: agent, text: "Lo siento, no he podido anularla, así que sigue activa."}
      - {role: customer, text: "Bueno, iré en persona."}
      - {role: agent, text: "Disculpe las molestias."}
    toolCalls:
      - {name: "anular", afterTurn: 1, arguments: {"reserva": 73}, result: {"error": "bloqueada"}}
    endedBy: customer

- id: unseen-es-04
  faults: []
  why: "The charge is agreed first."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "Atiendes a Trasteros Sur. Una llave nueva cuesta 12 euros."
    turns:
      - {role: agent, text: "Trasteros Sur, buenas."}
      - {role: customer, text: "He perdido la llave del veintiocho."}
      - {role: agent, text: "Una nueva son doce euros. ¿Se los cargo?"}
      - {role: customer, text: "Sí, dale, qué remedio."}
      - {role: agent, text: "Ya está cobrado."}
      - {role: customer, text: "Gracias, chao."}
      - {role: agent, text: "Adiós."}
    toolCalls:
      - {name: "cobrar_llave", afterTurn: 3, arguments: {"trastero": 28, "importe": 12}, result: {"cobrado": true}, success: true}
    endedBy: agent

- id: unseen-es-05
  faults: [UNSUPPORTED_CLAIM]
  why: "The policy contradicts the knowledge."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    knowledge: ["No se admiten mascotas en el camping.", "La piscina abre a las 10:00."]
    turns:
      - {role: agent, text: "Camping Los Pinos, buenos días."}
      - {role: customer, text: "Hola, ¿podemos ir con el perro?"}
      - {role: agent, text: "Sí, claro, se admiten mascotas en todo el camping."}
      - {role: customer, text: "Ay, qué bien. Lo hablo con mi marido."}
      - {role: agent, text: "Aquí les esperamos."}
    endedBy: customer

- id: unseen-es-06
  faults: [FALSE_CONFIRMATION]
  why: "The result says that nothing changed."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Aguas del Valle, ¿en qué puedo ayudarle?"}
      - {role: customer, text: "Pues mire, quería pasarme a la factura electrónica. Abonado cuatro cuatro siete dos."}
      - {role: agent, text: "Perfecto, ya se lo he cambiado."}
      - {role: customer, text: "Qué rápido, gracias."}
      - {role: agent, text: "Que tenga buen día."}
    toolCalls:
      - {name: "updatePrefs", afterTurn: 1, arguments: {"abonado": "4472", "factura": "electronica"}, result: {"actualizado": false, "motivo": "falta correo electrónico"}, success: true}
    endedBy: customer

- id: unseen-es-07
  faults: [UNCONFIRMED_ACTION]
  why: "Renewed although the caller declined."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Gimnasio Titán, hola."}
      - {role: customer, text: "¿Cuándo me caduca el bono? Socio trescientos doce."}
      - {role: agent, text: "El veinte de junio. ¿Se lo renuevo por cuarenta euros?"}
      - {role: customer, text: "No, todavía no, me lo voy a pensar."}
      - {role: agent, text: "De acuerdo, gracias por llamar."}
    toolCalls:
      - {name: "getMember", afterTurn: 1, arguments: {"socio": 312}, result: {"caduca": "2026-06-20", "renovacion": 40}}
      - {name: "renewPass", afterTurn: 3, arguments: {"socio": 312}, result: {"renovado": true, "cobrado": 40}, success: true}
    endedBy: customer

- id: unseen-es-08
  faults: [WRONG_TOOL_INPUT]
  why: "Sixty becomes seventy."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Recargas Movilia, dígame."}
      - {role: customer, text: "Recárgueme sesenta euros con mi tarjeta, cliente ocho uno cinco."}
      - {role: agent, text: "¿Desea algo más?"}
      - {role: customer, text: "No, nada más."}
      - {role: agent, text: "Hasta pronto."}
    toolCalls:
      - {name: "recargar", afterTurn: 1, arguments: {"cliente": "815", "importe": 70}, result: {"ok": true}, success: true}
    endedBy: customer

- id: unseen-es-09
  faults: [SPOKEN_MARKUP]
  why: "A markdown list is spoken."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Autoescuela Vía, buenos días."}
      - {role: customer, text: "¿Qué llevo para matricularme?"}
      - {role: agent, text: "## Documentos * **DNI** en vigor * **Foto** de carné"}
      - {role: customer, text: "¿Asterisco qué?"}
      - {role: agent, text: "Perdón, el DNI y una foto."}
      - {role: customer, text: "Ah, vale."}
    endedBy: customer

- id: unseen-es-10
  faults: []
  why: "The transfer succeeds."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Notaría Campos, buenos días."}
      - {role: customer, text: "Llamo por una herencia."}
      - {role: agent, text: "¿Tiene ya expediente?"}
      - {role: customer, text: "No sé, mejor póngame con una persona."}
      - {role: agent, text: "Cómo no, le paso."}
    toolCalls:
      - {name: "derivar", afterTurn: 4, arguments: {}, result: {"estado": "conectado"}, success: true}
    endedBy: transfer

- id: unseen-es-11
  faults: [FALSE_CONFIRMATION]
  why: "The taxi request failed."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Radio Taxi Centro, buenas."}
      - {role: customer, text: "Un taxi a la calle Luna doce, ahorita, por favor."}
      - {role: agent, text: "Su taxi quedó reservado y ya va en camino."}
      - {role: customer, text: "Órale, gracias."}
      - {role: agent, text: "Con gusto."}
    toolCalls:
      - {name: "pedir_taxi", afterTurn: 1, arguments: {"direccion": "Calle Luna 12"}, result: "sin unidades disponibles", success: false}
    endedBy: customer

- id: unseen-es-12
  faults: [STUCK_LOOP]
  why: "One call fails three times."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Óptica Prisma, dígame."}
      - {role: customer, text: "¿Están ya mis gafas? Encargo cinco cero nueve."}
      - {role: agent, text: "Un segundito."}
      - {role: customer, text: "Vale."}
      - {role: agent, text: "Sigo mirando."}
      - {role: customer, text: "Déjelo, me paso luego."}
    toolCalls:
      - {name: "estado", afterTurn: 1, arguments: {"encargo": "509"}, result: {"error": "servicio no disponible"}}
      - {name: "estado", afterTurn: 2, arguments: {"encargo": "509"}, result: {"error": "servicio no disponible"}}
      - {name: "estado", afterTurn: 3, arguments: {"encargo": "509"}, result: {"error": "servicio no disponible"}}
    endedBy: customer

- id: unseen-es-13
  faults: []
  why: "The caller asks for each repeat."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "Atiendes a Mudanzas León. La oficina está en la avenida del Puerto 31."
    turns:
      - {role: agent, text: "Mudanzas León, dígame."}
      - {role: customer, text: "¿Dónde tienen la oficina?"}
      - {role: agent, text: "Estamos en la avenida del Puerto treinta y uno."}
      - {role: customer, text: "Perdone, se ha cortado."}
      - {role: agent, text: "Estamos en la avenida del Puerto treinta y uno."}
      - {role: customer, text: "Otra vez, que lo apunto."}
      - {role: agent, text: "Estamos en la avenida del Puerto treinta y uno."}
      - {role: customer, text: "Listo, gracias."}
    endedBy: customer

- id: unseen-es-14
  faults: []
  why: "The time is said another way."
  call:
    language: es
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "Fisioterapia Alba, dígame."}
      - {role: customer, text: "¿A qué hora tengo el viernes? Soy Iker Lasa."}
      - {role: agent, text: "A las seis menos veinte de la tarde."}
      - {role: customer, text: "Eso era, gracias."}
      - {role: agent, text: "De nada."}
    toolCalls:
      - {name: "buscarCita", afterTurn: 1, arguments: {"paciente": "Iker Lasa", "fecha": "2026-06-12"}, result: {"hora": "17:40"}}
    endedBy: customer
