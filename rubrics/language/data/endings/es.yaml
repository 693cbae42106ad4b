# The lists are explained in en.yaml.
contact_verbs:
  - (hablar|comunicarme|contactar|platicar|conversar) (directamente|ya|ahora|) con
  - (póngame|ponme|páseme|pásame|comuníqueme|comunícame|pasarme|ponerme|deme|dame)
  - me (pasa|pasas|pone|pones|comunica|comunicas|pase|ponga|comunique|atienda|atiende)
  - me (puede|puedes|podría|podrías) (pasar|poner|comunicar|atender)
not_contact_verbs: [(voy a|acabo de|tuve que|pude|después de) hablar con]
wanting_verbs: [quiero, necesito, prefiero, quisiera, exijo, he pedido, pedí, dije, hay]
people_links: [un, una, el, la, a, con, su, algún, alguna, por favor, ya, ahora, ser, mejor]
people:
  - (humano|humana|agente|operador|operadora|representante|asesor|asesora|supervisor*|gerente|encargad*|responsable|recepcionista|empleado|empleada|ejecutivo|jefe)
  - (una|otra) persona
  - persona (real|de verdad|humana|física)
  - (recepción|atención a el cliente|servicio a el cliente)
  - alguien (real|de verdad|más|de carne)
not_people: [(mi|nuestro) (agente|jefe|asesor*|supervisor*|gerente), para una persona]
any_people: [alguien, compañer*, enfermer*, técnico, departamento, facturación, especialista, farmacéutic*]
transfer_requests:
  - (transfiérame|transfiéreme|transferirme|derívame|derivarme|derivame|transfiera mi llamada|transferir mi llamada)
  - me (transfiere|transfieres|transfiera|deriva)
  - me (puede|puedes|podría) (transferir|derivar)
  - (páseme|pásame|póngame|comuníqueme|comunícame) con
not_transfer_requests: [(transferirme|me transfiera|me transfiere) (el|los|mi) (dinero|saldo|importe|fondos)]
request_hedges:
  - no (quiero|necesito|hace falta|es necesario|tengo que)
  - (sin|en vez de|en lugar de|si no|ayer|la semana pasada|la última vez|intenté|o tengo que|eres|es usted|estoy hablando)
help_first:
  - (ayudar*|ayudo|ayude|intentar*|intente|probar|primero|yo mism*|resolver*|gestionar*|antes de|puedo|claro|por supuesto|con gusto|de qué se trata|motivo|cuénteme)
not_help_first: [no puedo, no (le|lo|la|te) puedo]
giving_up: [olvídelo, olvídalo, déjelo, déjalo, inútil, ridículo, increíble, me rindo, voy a colgar, cuelgo, llamaré (luego|más tarde|mañana|otro), qué desastre]
withdrawals: [ya no (hace falta|es necesario), no me (transfiera|pase), mejor no]
is_the_person: [soy (una persona|un humano|humana|humano), soy (el|la) (encargad*|gerente|supervisor*|responsable|recepcionista), (está hablando|habla) con una persona]
emergency_advice: [urgencias, ambulancia, (llame|marque) ... (112|911)]
call_backs:
  - (le|lo|la|te) (llamará|llamarán|llamaremos|llamaré|llame|llamen|llamamos|contactará|contactarán|contactaremos|contacte|devolverá|devolverán|devolveremos|devuelva|devuelvan)
  - (devolver*|devolución de) (la|) llamada
  - (pondrá|pondrán|pondremos|ponga) en contacto
  - (comunicará|comunicarán|comunique) con usted
  - (tomar|dejar|tomo|dejo|dejarle|tomarle) (un|su|el) (mensaje|recado)
  - (recibirá|programar|agendar|programado|agendado|solicitado) una llamada
  - (le|lo|la|te) (va|van|vamos) a llamar
transfer_setbacks:
  - (nadie|ningún agente|no hay agentes) ... (disponible*|contesta|responde)
  - (transferencia|llamada) ... (falló|fallado|no se pudo|no funcionó)
  - no (he podido|pude|puedo|logro|consigo|fue posible) (transferir*|comunicar*|pasar*|conectar*|contactar*)
  - (líneas|agentes|línea) (están|está) ocupad*
  - no (contestan|contesta|responden)
alternatives_offered: [mientras tanto, en su lugar, directamente, número directo, de nuevo, otra vez, yo mism*, correo, quiere que, desea que, puedo ayudar*]
dead_lines: [no existe, fuera de servicio, buzón (está|) lleno, fuera de (el|nuestro|) horario, (estamos|está|están) cerrad*]

wishes:
  - (quiero|quería|quisiera|necesito|necesitaba|necesitaría|me gustaría|llamo para|llamo por|llamaba|busco|tengo que)
  - (puede|puedes|podría|podrías|puedo|pueden)
  - (cancele|reserve|envíeme|mándeme|dígame|cambie|ayúdeme)
  - (otra cosa|una cosa más|una pregunta|otra pregunta|espere|espera|un momento|y qué pasa con)
not_wishes: [(todo|) lo que (necesito|necesitaba|quería), tengo que (irme|colgar), no (quiero|necesito) nada]
leave_takings: [no me interesa, número equivocado, se ha equivocado, no (me|) (llame|llamen|vuelva a llamar), tengo que (irme|colgar), olvídelo, déjelo, lo (pensaré|voy a pensar), (llamo|llamaré|llámeme) (luego|más tarde|mañana)]
thanks: [gracias, muy amable, se lo agradezco]
plain_answers: [sí, "no", claro que sí]
parting_words:
  - (voy a|debo|tengo que|procedo a) (finalizar|terminar|colgar|cortar) (la llamada|)
  - (finalizo|termino) la llamada
  - (límite de tiempo|tiempo máximo|problema* técnico*|buena pregunta|ha sido un placer|fue un placer)
  - gracias por (su|tu|la|los) (llamada|tiempo|paciencia|información|datos)
completions:
  - (reservad*|confirmad*|agendad*|programad*|cancelad*|anulad*|cambiad*|actualizad*|enviad*|procesad*|registrad*|anotad*|bloquead*|tramitad*|listo|hecho|le esperamos)
silence_notices: [no (le|lo|la|te) (oigo|escucho), no (he recibido|recibo|hay) respuesta]

courtesies:
  - (lo|le|la|) (entiendo|comprendo) (su frustración|su molestia|su situación|perfectamente|)
  - (lo siento|lamento|disculpe) (mucho|las molestias|la espera|)
  - gracias por (su|la) (paciencia|comprensión|información|espera)
  - anotado
checks_understanding: [para confirmar, ha dicho, dijo, es correcto, lo (apunto|anoto)]
rechecks: [(comprobar*|revisar*) (de nuevo|otra vez), volver a (comprobar*|revisar*)]
failed_to_understand: [no (le|lo|la|te|) (he|) (entendí|entendido|entiendo|escuché|escuchado|comprendí|comprendido), no (logro|pude|consigo) entender*]
failed_to_find: [no (encuentro|localizo|aparece|veo|encontré|he encontrado), no (puedo|logro|consigo|pude|he podido) (encontrar|localizar)]
cannot_do: [no (puedo|podemos|es posible|se puede|me es posible|está permitido)]

unfinished_endings: [la, los, las, un, una, mis, su, "y", pero, o, porque, de, con, para, en, por, que, a, es]
protests_at_interruption: [(déjeme|déjame) (terminar|hablar|acabar), no me (interrumpa|interrumpas), no (he|había) terminado, como (le|) decía]

blank_names: [nombre, apellido, fecha, hora, empresa, dirección, importe, monto, precio, número, ciudad]
blank_owners: [insertar, inserte, su, cliente, empresa, paciente, agente]
spoken_symbols: [asterisco asterisco]
spoken_blanks: [nombre guion bajo cliente]
stage_directions:
  - eres (un|una|el|la) ... (asistente|agente|recepcionista|bot)
  - (el|la) (cliente|usuario|llamante|paciente|persona que llama)
  - (nunca|no) (reveles|menciones|digas|inventes|ofrezcas|prometas|des)
  - (responde|pregunta|confirma|habla|sé) siempre
  - (tu|tus) (tarea|objetivo|función|respuestas)
prompt_leaks: [mi prompt de el sistema, mi prompt de sistema, eres (un|una) (asistente|agente|recepcionista) (virtual|) (útil|amable|servicial)]
