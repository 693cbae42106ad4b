# Spanish. en.yaml explains the keys and the patterns.

# Spelling
symbols: {"%": por ciento, "$": dolares, "€": euros, "£": libras, "&": y}
fillers: [eh, ehh, ehm, em, emm, mm, hm, hmm, ah, um, uh]
noises: [noise, music, laughter, cough, silence, música, ruido, tos, risa, risas, silencio, pausa]
contractions: {al: a el, del: de el, pa: para, pa': para, ok: okay, okey: okay, ud: usted, uds: ustedes, sr: señor,
  sra: señora, dr: doctor, mm-hm: mhm, mm-hmm: mhm, ujú: mhm, ujum: mhm, dólar: dólares, euro: euros, porciento: por ciento}

# Numbers
numbers: {0: cero, 1: uno, 2: dos, 3: tres, 4: cuatro, 5: cinco, 6: seis, 7: siete, 8: ocho, 9: nueve, 10: diez, 11: once,
  12: doce, 13: trece, 14: catorce, 15: quince, 16: dieciséis, 17: diecisiete, 18: dieciocho, 19: diecinueve, 20: veinte,
  21: veintiuno veintiún veintiuna, 22: veintidós, 23: veintitrés, 24: veinticuatro, 25: veinticinco, 26: veintiséis,
  27: veintisiete, 28: veintiocho, 29: veintinueve, 30: treinta, 40: cuarenta, 50: cincuenta, 60: sesenta, 70: setenta,
  80: ochenta, 90: noventa, 100: cien, 200: doscientos doscientas, 300: trescientos trescientas,
  400: cuatrocientos cuatrocientas, 500: quinientos quinientas, 600: seiscientos seiscientas, 700: setecientos setecientas,
  800: ochocientos ochocientas, 900: novecientos novecientas, 1000: mil, 1000000: millón millones}
weak_numbers: {1: un una, 100: ciento}
number_joiners: [y]
decimal_points: [coma, punto]
digit_repeats: {2: doble, 3: triple}

# Negation
negations: [no, nunca, jamás, ni, tampoco, nada, nadie, ningún, ninguna, ninguno, sin]
negation_bridges: [le, les, te, se, lo, la, me, nos, puedo, podemos, puede, está, están, es, son, hay, ser, estar, siempre,
  realmente, totalmente, a, voy, vamos, va, tiene, tenemos, posible]
negations_after: [nada]
denials: [no (le|te|) (puedo|podemos|) (decir*|digo|promet*|garantiz*|asegur*) (que|si)]
false_negations: [no solo, si no, cómo no, por qué no, o no, no hay problema, no se preocupe, sin duda, no no, nada más]
clause_openers: [yo, nosotros, usted, esta, este, su, por, un, gracias, espere, permítame, déjeme]
auxiliaries: []

# Slips in a long phrase
small_words: [el, la, los, las, un, una, esta, este, de, a, en, y, o, que, se, le, lo, su, por, para, con, también]
asides: [o sea, pues, bueno, este, por favor, señor, señora, digamos, ahora]
conjunctions: [y, o, e, u]
negative_prefixes: [in, im, ir, des, dis]
opposites: [inclu exclu, intern extern, mínim máxim, con sin, más menos, antes después, junio julio, mes año semana día,
  crédito débito, puede debe, aprobad reprobad, sube baja]

# What a turn does
murmurs: [mhm, ajá]
backchannels: [mhm, ajá, oh, sí, ya, vale, okay, claro, bien, muy bien, bueno, entiendo, de acuerdo, correcto, exacto,
  ya veo, perfecto, dale, listo, cierto, entendido, genial]
acknowledgements:
  - (por supuesto|cómo no|desde luego|claro que sí|adelante|por favor|señor|señora|señorita|venga|estupendo|va|sale|pues|con gusto|muy amable)
  - (muchas|muchísimas|mil|) gracias
  - (no hay|sin|ningún) (ningún|) (problema|prisa|apuro)
  - no (se preocupe|te preocupes|pasa nada|tengo prisa)
  - (está|me parece) (muy|) bien
  - (tómese|tómate) (su|tu|el) tiempo
  - (aquí|yo|) (le|lo|la|te|) (espero|aguardo) (aquí|)
  - (tranquilo|tranquila|aquí estoy|sigo aquí)
holds:
  - (enseguida|ya|ahora|ahorita) (le|te|lo|la) (atiendo|confirmo|digo|informo)
  - (estoy|enseguida estoy) con usted en
  - mientras (reviso|verifico|compruebo|consulto|busco|valido|proceso|cargo|lo reviso|lo miro)
  - (déjeme|permítame|voy a) (validar*|confirmar*|preguntar|abrir|acceder|localizar|gestionar*|procesar*|echar un vistazo)
  - un (breve|pequeño|solo|) (momento|momentito|momentico|segundo|segundito|instante|minutito|minuto)
  - (deme|dame|denos|permítame|permíteme|regáleme|espere|espéreme|aguarde) (solo|) (unos|un par de|dos) (segundos|minutos|instantes|momentos)
  - (espere|espéreme|espérame|aguarde|aguárdeme|espera) (por favor|mientras|que|en línea|en la línea|un)
  - por favor (espere|aguarde)
  - (puede|podría|puedes) (usted|) (esperar|esperarme|aguardar)
  - no (cuelgue|cuelgues|se retire|corte|me cuelgue)
  - (manténgase|permanezca|quédese|siga) (en línea|en la línea|a la espera|en espera)
  - (déjeme|déjame|permítame|permíteme|voy a|vamos a|deje que|deja que|tengo que|necesito) (que|) (lo|la|) (ver|verlo|mirar*|mire|revis*|comprob*|compruebe|verific*|verifique|consult*|busc*|busque|chec*|cheque*|averigu*)
  - (lo|le|ahora|ahora mismo|enseguida|ya|ahorita) (lo|le|) (reviso|compruebo|verifico|consulto|miro|busco|checo)
  - estoy (revisando|comprobando|verificando|consultando|checando)
  - (le|lo|la|te) (pongo|voy a poner|dejo|voy a dejar) en espera
  - (ponerle|ponerlo|ponerla|dejarle) en espera
  - (le|lo|la|te) (transfiero|comunico con|paso con|voy a transferir|voy a pasar con|voy a comunicar)
  - voy a (transferir*|pasarle con)
  - (ahora|ya|enseguida|ahorita) (vuelvo|regreso)
  - voy (a por|por) (mi|la|el|un)
  - (déjeme|déjame|permítame|permíteme|deje que|deja que)
  - (voy a|vamos a|tengo que) (hacer|realizar) (una|la|unas) (consulta|comprobación|comprobaciones|verificación|búsqueda|prueba)
  - (voy a|vamos a) (mirar*|coger|agarrar|traer|sacar|ingresar|entrar|cargar|hablar con|llamar a el|comentar*|registrar*|tramitar*|echarle)
  - estoy (buscando su|buscando el|buscando la|mirando|abriendo|cargando|validando|procesando|accediendo|ingresando|localizando|gestionando)
  - (lo|la|se lo) estoy (buscando|viendo)
  - (reviso|compruebo|verifico|consulto|miro|busco|checo|valido) (ahora|enseguida|ya|su|en el sistema|rápid*|ahorita)
  - que (lo|la|le|se lo) (miro|busco|compruebo|reviso|consulto|verifico)
  - (sistema|ordenador|computadora|pantalla|página) (está cargando|se está cargando|va lento|está lent*|va un poco lento|está un poco lent*)
  - (tardará|tardaré|tomará|llevará|tardo|demoro|será|serán|son) (solo|) (unos|un par de) (segundos|instantes)
  - no (tardo|me tardo|demoro|me demoro|se vaya|se me retire)
  - (unos|dos) (segundos|segunditos|instantes|minutitos) (por favor|mientras|y|que)
  - un (momentín|ratito|ratico|segundín|minutico|segundico|poco de paciencia)
  - (le|lo|la|te) (mantengo|coloco|voy a colocar|voy a mantener) (en|a la) espera
  - (le|lo|la|te) (pongo|dejo|voy a poner|voy a dejar) ... en espera
  - (vuelvo|regreso|estoy) (enseguida|ahora mismo|con usted enseguida|en seguida)
  - (me|) (espera|aguarda|permite|regala|da) (tantito|un poco|un poquito|unos segundos|unos minutos|en línea)
  - (espéreme|espérame|aguánteme|permítame|deme) (tantito|un poquito|un poco|chance)
holds_alone: [momento, momentito, espere, espera, espéreme, espérame, aguarde, permítame, a ver]
not_holds:
  - (hace|en|por|de|es|fue|era|tiene|tienes|tendría|cada|para|ni) un (momento|segundo|minuto|instante)
  - un (momento|segundo|minuto) (difícil|después|antes|pedido|pago|cargo|intento|coche|número|titular|piso|producto|problema|correo)
  - (voy a|tengo que|lo) (revis*|mirar*|miro|consult*|ver|comprob*) ... (mañana|luego|más tarde|después)
  - (necesito|tengo que) (ver|consultar|revisar|verificar) (mi|a|su)
  - (déjeme|déjame|permítame|permíteme) (explicar*|decir*|terminar|hablar|recordar*|saber|preguntarle|informarle|ofrecerle|presentarme|en paz|su|repetir*|ayudar*|un mensaje|aclarar*|comentarle)
errands:
  - (necesito|tengo que) (ver|mirar|revisar|comprobar|verificar|consultar|checar|averiguar) (mi|mis|el|la|un|una|si|por qué|cuánto|cuándo)
not_errands:
  - (ver|mirar|revisar|consultar) (mi|la|el|mis) (agenda|calendario|correo|cartera|bolso|papeles|carta)
hold_ends:
  - gracias por (esperar|la espera|su espera|su paciencia|aguardar)
  - (aquí está|aquí lo tengo|aquí la tengo|ya lo tengo|ya la tengo|ya está|lo encontré|algo más)
not_hold_ends: [(si|cuando) (ya está|hay algo más)]
question_words: [qué, cuándo, dónde, adónde, cuál, cuáles, quién, quiénes, cómo, cuánto, cuánta, cuántos, cuántas]
questions:
  - (me|nos) (puede|podría|puedes|podrías) (dar|decir|indicar|confirmar|repetir|ayudar|facilitar)
  - (en qué|cómo) (le|lo|la|te|) (puedo|podemos)
  - (cuál es|sigue ahí|está ahí|me escucha|me oye|es correcto)
question_openers:
  - (cuándo|dónde|adónde|cuál|cuáles|quién|quiénes|cómo|cuánto|cuánta|cuántos|cuántas|por qué)
  - (a|en|de|para|con|desde|hasta) (qué|quién|cuál|dónde|cuándo|cuánt*|nombre de quién)
  - qué (día|hora|tipo|fecha|número|pasa|tal|desea|necesita|le|es|tengo|hago|horario)
  - (me|) (puede|podría|puedes|podrías|pueden|podrían) (usted|)
  - (desea|quiere|le gustaría|prefiere|tienen|hay algo|algo más|es posible|sería posible)
not_questions: [como le, como usted, cómo no, puede ser, cuando quiera, cuando pueda, cuanto antes]
lead_ins: [y, pero, entonces, pues, oiga, perdón, disculpe, hola, gracias, por favor]
closings: [igualmente, a usted, a ti, de nada, no, eso es todo, nada más, sería todo, gracias, por llamar, por su ayuda]
goodbyes:
  - (adiós|chao|chau|hasta luego|hasta pronto|hasta mañana|hasta la próxima|nos vemos|cuídese|cuídate|que le vaya bien|que esté bien)
  - que (tenga|tengas|pase|pases) (usted|) (un|una|) (muy|) (buen*|excelente|feliz|lind*|bonit*)
  - feliz (día|tarde|noche)
not_goodbyes: [hasta mañana (no|a las|por la|tiene|puede)]
voicemail_prompts: [pulse, presione, marque, mensaje, grabación, tono, más tarde]
voicemail_greetings:
  - (después de|al oír|tras|al escuchar) (el|la) (tono|señal)
  - (deje|deja|grabe) (su|tu|un) mensaje
  - (este es el|ha llamado a el|transferid* a el|bienvenido a el) (buzón|contestador)
  - buzón de voz de
  - (número|teléfono|móvil|persona) ... (marcado|llama|marcó) (no está disponible|está apagado|no existe|no se encuentra)

# Who is who
agent_cues:
  - (informarle|recordarle|ofrecerle|confirmarle|comentarle|avisarle)
  - gracias por (llamar|su llamada|comunicarse|contactar*|esperar|su paciencia|la espera)
  - (en qué|cómo) (más|) (le|lo|la|te|) (puedo|podemos) (ayudar*|servir*|atender*|colaborar*)
  - (algo más en|alguna otra cosa|desea algo más|necesita algo más|le atiende|bienvenid* a|se ha comunicado|ha llamado a)
  - (llamada|conversación) ... (grabada|monitoreada|monitorizada)
  - (fines de calidad|motivos de calidad|asistente virtual|atención a el cliente|servicio a el cliente)
  - (le llamo|le llamamos|lo llamo|la llamo|le hablo|me comunico) (de|desde|para|por|en nombre)
  - (hablo con|con quién tengo el gusto)
  - (cuál es|indica|indicar|da|dar|confirma|confirmar|facilita|facilitar|dígame|indíqueme|necesito|dice) su (nombre|número|fecha|dirección|correo|dni|documento|código)
  - (le|lo|la) (transfiero|paso con|comunico con|pongo en espera)
agent_hints:
  - (su|sus|nuestr*|usted|dígame|a nombre de quién)
  - (soy|habla) ... de
  - (desea|le gustaría|prefiere|quiere que|necesita)
  - su (cuenta|pedido|reserva|cita|tarjeta|saldo|póliza|pago|factura|solicitud|contraseña|mesa|paquete|nombre|dirección|contrato)
  - (con gusto|con mucho gusto|a usted|de nada|lamento|lamentablemente|lo siento|recibirá|le enviaré|le envío|le confirmo|le recomiendo|tenemos|ofrecemos|permítame|un momento|para cuántas)
  - (queda|quedó|ha sido|está) (reservad*|confirmad*|cancelad*|registrad*|agendad*)
customer_cues:
  - (quisiera|quiero|quería|me gustaría|necesito) (reservar|pedir|cancelar|pagar|cambiar|hacer|comprar|saber|reportar|devolver|consultar|un|una|ayuda|dar de baja)
  - (perdí|he perdido|olvidé|he olvidado|me cobraron|me han cobrado|no me ha llegado|no he recibido|tengo un problema|tengo una pregunta|tengo una duda)
  - (me puede ayudar|puede ayudarme|quién habla|quién llama|de parte de quién|no me interesa|soy yo|por su ayuda|por la ayuda)
customer_hints:
  - (mi|mis|diga|llamo para|llamaba|no funciona)
  - mi (cuenta|pedido|reserva|cita|tarjeta|saldo|póliza|pago|factura|contraseña|paquete|dirección|número|esposa|marido|coche|internet|dinero)
  - (eso es todo|nada más|no gracias|sí por favor|igualmente|cuánto cuesta|cuánto tarda|para mí|tengo que|prefiero|estoy buscando)

# Conversation faults. docs/contributing/word-lists.md says what each list is for.
word_endings: >-
  s es a>o as>o os>o ado>ar ada>ar ido>ir ido>er ando>ar iendo>er o>ar a>ar e>ar an>ar en>ar e>er e>ir io>ir aria>ar
  ara>ar arlo>ar arla>ar arme>ar arle>ar irme>ir aste>ar amos>ar acion>ar ico>ia ica>ia aran>ar aras>ar eron>er aron>ar
  aba>ar iste>ir iste>er
endings_in_a_row: 1
stem_letters: 6
abbreviations: [sr., sra., srta., dr., dra., ud., av., a.m., p.m.]
grammar_words: >-
  el la los las lo un una unos unas yo me mi mis tú te tu tus usted ustedes vos su sus le les se nos nuestro nuestra
  ella este esta esto estos estas ese esa eso ahí allí aquí es son era eran fue fueron ser será sería serían soy somos
  eres está están estoy estaba estar sido he ha has han hemos había hay haber tiene tienes tienen tengo tenía tendría
  tenido tener puede puedes pueden puedo podría podrías podemos poder quiere quieres quiero quería quisiera querría
  desea gustaría va van voy vamos no sí ni nada ningún ninguno ninguna okay mhm ajá oh ay bueno pues y e o u pero sino
  que qué cuál cuáles cómo de a en con por para sin sobre desde hasta entre favor ya aún todavía también tampoco solo
  muy más algo algún alguna alguien exactamente aproximadamente ahora entonces así gracias muchas vale bien claro
  perfecto genial listo señor señora señorita don doña hola perdón perdone disculpe todo dije dicho porque nuevamente
  mismo cual cuales alguno algunos algunas tan tal ello esos esas aquel aquella mío mía suyo suya porfa oiga mire
  primero antes ahorita enseguida acá allá ok sea fuera hubiera habría sabe sabría podés tenés querés sos quisiéramos
  queremos tenemos estamos estupendo excelente disculpa perdona caballero solamente únicamente amablemente menos ante
  tras según mediante fenomenal fantástico maravilloso buenísimo chévere
vague_words: >-
  cuenta sistema hoy necesitar necesito decir dice dime dígame diga dar da dame deme indicar indíqueme facilitar
  proporcionar confirmar confírmeme verificar repetir recordar regalar brindar saber preguntar tomar hacer hago probar
  intentar ver mirar revisar comprobar encontrar ayudar preferir prefiere viene venir conviene mejor correcto actual
  completo exacto seguridad dato información llamada llamar hablar contactar localizar reservar reserva cita pedido
  pedir pasar ocurrir suceder mano deletrear acuerdo momento anotar apuntar entiendo entendido mal error posible amable
  poner pongo agendar registrado asociado buenos buenas encantado mesa sitio indica indicarme decirme darme facilitarme
  facilita proporcionarme proporciona confirmarme confirma repetirme recordarme regala brinda compartir comparte dictar
  validar identificar identidad verificación titular localizarle contactarle llamarle devolver ubicar figura aparece
  consta trata tratar gustar gusta parece pensado pensaba interesa elegir escoger acudir asistir quedar queda vendría
  iría vienen realizar realizó hizo hecho hacemos ocurrió pasó sucedió produjo explicar contar cuénteme describir
  molestia gentil anoto apunto dejo registrar tomo reservo programar agendo dígito cifra letra
ordinals: primero, primer; segundo; tercero, tercer; cuarta; quinto; sexto; séptimo; octavo; noveno; décimo
terms:
  grammar: otra vez, de nuevo, una vez más, buenos días, buenas tardes, buenas noches, un segundo, en casa, a casa, buen
    día, un momento, por favor, de acuerdo, muy bien, más o menos, en primer lugar, por supuesto, a ver, o sea, de nada,
    con gusto, por seguridad
  detail: fecha de nacimiento, nació, nacido, naciste, cuándo nació, cuándo naciste, qué día nació, en qué fecha nació,
    cumpleaños, nacimiento, cuándo ha nacido, qué fecha nació, día de nacimiento, año de nacimiento, cuándo cumple años;
    nombre, cómo se llama, cómo te llamas, con quién hablo, con quién tengo el gusto, con quién estoy hablando, nombre y
    apellido, a nombre de quién, cómo se llama usted, con quién tengo el placer, con quién hablamos, quién habla, quién
    llama, nombre y apellidos, a qué nombre, de parte de quién, quién es el titular; apellido; usuario; teléfono, número
    de teléfono, número de contacto, número de móvil, número de celular, número telefónico, a qué número, en qué número,
    su número, tu número, número para contactar, número para llamar, qué número podemos, qué número le, qué número lo,
    qué número la, su móvil de contacto, whatsapp, teléfono de contacto; correo, correo electrónico, email, e mail,
    mail, dirección de correo, dirección de correo electrónico, dirección de email, dirección de e mail, casilla de
    correo, correo de contacto; dirección, domicilio, dónde vive, dónde reside, dónde vives, calle y número, dirección
    postal; código postal; número de cuenta, número de su cuenta, número de la cuenta, iban, número de tu cuenta, clabe,
    cbu; número de cliente, número de socio, código de cliente, número de abonado, número de afiliado, identificador de
    cliente, número de usuario, número de suscriptor; número de pedido, número del pedido, número de su pedido, número
    de orden, número de la orden, número de su orden, número de tu pedido, código de pedido, código del pedido,
    referencia del pedido, número de compra; referencia, número de referencia, número de reserva, localizador, código de
    reserva, número de confirmación, folio, número de la reserva, número de su reserva, código de la reserva, código de
    confirmación, número de caso, número de expediente, número de incidencia, número de ticket; número de póliza, número
    de su póliza, número de la póliza, número de contrato, número del contrato, número de su contrato, número de tu
    póliza; número de factura; número de seguimiento, número de guía; número de vuelo; número de tarjeta, número de la
    tarjeta, número de su tarjeta; pin; contraseña, clave; dni, documento, documento de identidad, número de documento,
    cédula, nif, rut, curp, identificación, número de dni, número de identificación, número de cédula, número de
    identidad, nie, carnet, carné; matrícula, placa, patente; número de siniestro; número de serie; lectura del
    contador, lectura del medidor; últimos cuatro dígitos, últimas cuatro cifras, últimos cuatro números; código de
    seguridad, cvv; fecha de caducidad, fecha de vencimiento; número de habitación; código de error, mensaje de error;
    kilometraje; prefijo
  aspect: día, fecha, cuándo; hora, horario; dónde, lugar, adónde; por qué, motivo, razón; quién; cuántos, cuántas;
    cuánto, importe, monto, cantidad, valor, suma; cuánto tiempo, desde cuándo, duración; edad, cuántos años;
    comensales, cuántas personas, cuántos comensales, número de personas, cuántos son, cuántos serán, cuántos van a ser,
    cuántos huéspedes, cuánta gente, para cuántos, cuántos serían, cuántos vienen, cuántos vendrán, cuántos invitados,
    cuántos pasajeros, cantidad de personas, cuántos adultos; tamaño, talla; color; año; tipo, clase; ciudad; marca;
    frecuencia, cada cuánto
  which: antiguo, anterior, viejo; nuevo; otro, distinto, diferente; próximo, siguiente; último; facturación; entrega,
    envío; recogida, recoger; origen; destino; llegada, entrada, llegar; salida, ida, salir, partir; vuelta, regreso,
    volver, regresar, devolución; esposa, esposo, marido, mujer, pareja; hijo, niño; hija; madre; padre; paciente;
    destinatario, beneficiario; empresa, compañía; médico; izquierdo; derecho; delantero; trasero; trabajo, oficina
  word: problema, incidencia, avería, fallo, falla, inconveniente; reiniciar, apagar y encender, reinicio, reinició,
    resetear, apagarlo y encenderlo, apagado y encendido, apagar y volver a encender, apagó y encendió; comprar, compra,
    adquirir; pagar, pago, abonar, medio de pago, forma de pago, método de pago; enviar, mandar; medicamento,
    medicación, medicina; alergia, alérgico; herido, lesión; dolor, duele; cancelar, anular; accidente, choque,
    siniestro; asegurar, seguro; precio, presupuesto; router, módem; persona; viajar, viaje; efectivo, metálico,
    contado; paquete, envío postal; factura, recibo, boleta; tienda, sucursal; maleta, equipaje; producto, artículo;
    técnico; modelo
  weekday: lunes; martes; miércoles; jueves; viernes; sábado; domingo; mañana; pasado mañana; ayer; fin de semana
  month: enero; febrero; marzo; abril; mayo; junio; julio; agosto; septiembre, setiembre; octubre; noviembre; diciembre
  time_of_day: de la mañana, por la mañana, en la mañana; tarde; noche; mediodía
  colour: rojo; azul; verde; negro; blanco; gris; plateado; amarillo; marrón; rosado; morado, violeta; naranja; dorado;
    beige
  size: pequeño, chico; mediano; grande, familiar
  period: mensual; anual; semanal; trimestral
  room: individual, sencilla; habitación doble; suite
  fuel: diésel, gasoil; gasolina, nafta; híbrido
  tier: básico; premium; estándar
  meal: desayuno; almuerzo; cena
  compass: norte; sur; oeste
entities:
  property: casa, chalet, chalé, adosado, vivienda unifamiliar; piso, apartamento, departamento, depa, depto; local;
    terreno, parcela; estudio; ático; cabaña, casa de campo, casa de playa; garaje, plaza de garaje; oficina comercial
  account: cuenta corriente, corriente, cuenta de cheques, cuenta nómina; ahorro, cuenta de ahorro, caja de ahorro,
    cuenta de ahorros, libreta; cuenta de empresa; plazo fijo; cuenta conjunta; fondo de inversión, cuenta de inversión;
    plan de pensiones
  card: débito, tarjeta de débito; tarjeta de crédito, la de crédito, de crédito; prepago
  loan: hipoteca, crédito hipotecario, préstamo hipotecario; préstamo personal, crédito personal; préstamo de coche,
    crédito automotriz
  vehicle: coche, carro, auto, automóvil; moto, motocicleta; furgoneta, camioneta; camión; barco, lancha; caravana,
    autocaravana; bicicleta, bici
  insurance: seguro de coche, seguro del coche, seguro de auto, seguro del auto, seguro de carro, seguro del carro,
    seguro vehicular, póliza de auto, póliza del coche, el del coche, el de auto; seguro de hogar, seguro del hogar, el
    de hogar, seguro de casa, seguro de la casa, seguro de vivienda, póliza de hogar, el de la casa; seguro de vida, el
    de vida; seguro de salud, seguro médico, el de salud; seguro de viaje; seguro dental; seguro de mascotas; seguro de
    moto, seguro de la moto
  connection: internet, fibra, wifi, adsl, banda ancha; televisión, tele, tv, cable; fijo, teléfono fijo, línea fija;
    móvil, celular, línea móvil
  utility: gas; luz, electricidad; agua
  appliance: lavadora; lavavajillas, lavaplatos; secadora; nevera, frigorífico, refrigerador, heladera; congelador;
    horno; microondas; caldera; aire acondicionado; aspiradora; cocina de gas, vitrocerámica, estufa; calentador, termo
  device: portátil, laptop, ordenador, computadora; tableta, tablet; impresora; monitor; smartphone, iphone;
    auriculares, audífonos
  pet: perro, cachorro, perrito; gato, gatito; conejo; caballo
  travel: vuelo, avión; hotel; coche de alquiler, auto de alquiler; tren; autobús, bus; crucero

interjections: [ay, oh, bueno, pues, y, okay, vale, sí, perdón, perdone, perdona, disculpe, disculpa, por favor, señor,
  señora, señorita, o sea, este, espere, espera, a ver, mire, entonces, gracias, mhm, pero, en realidad, oye, oiga,
  mira, vamos a ver, ojo, uy, vaya, hombre, joven]

requests:
  - (cuál|cuáles) (es|era|son|sería|fue|prefiere|quiere|de)
  - (para|a|en|de|desde|hasta|con|por|) (cuántos|cuántas|cuánto|cuánta|dónde|adónde|quién)
  - (para|a|en|de|desde|con|) qué (día|fecha|hora|horario|tipo|número|nombre|dirección|año|modelo|marca|talla|tamaño|color|ciudad|edad|problema|correo|teléfono|le pasa|ocurrió|pasó|desea|necesita|prefiere|síntomas|producto)
  - (para|desde|) cuándo (es|fue|sería|nació|naciste|quiere|desea|le|ocurrió|pasó|empezó|hizo|compró|llega|sale|viaja|prefiere|necesita|tuvo|ha)
  - cómo (se llama|te llamas|quiere|desea|prefiere|va a|le gustaría|puedo|le puedo)
  - por qué (quiere|desea|motivo|razón)
  - (me|nos) (puede|podría|puedes|podrías|) (dar|da|das|daría|decir|dice|dices|diría|indica*|facilita*|confirma*|proporciona*|repite|repetir|recuerda|regala*|brinda*|deja|permite)
  - (puede|podría|puedes|podrías|sería tan amable de) (darme|decirme|indicarme|facilitarme|confirmar*|proporcionar*|repetir*|recordarme|brindarme)
  - (dígame|deme|dime|dame|indíqueme|facilíteme|confírmeme) (su|tu|el|la|por favor)
  - (necesito|necesitaría|necesitaré|voy a necesitar|necesitamos) (su|tu|el|la|que me|saber)
  - tiene ... a mano
  - cuándo (puede|podría|quisiera|querría|vendría|va a|piensa|se|lo|la|comenzó|llegó|realizó|recibió|pagó|vence)
  - cómo (se apellida|lo quiere|la quiere|le gustaría|desearía|pagará|paga|ocurrió|pasó|fue)
  - (a|con) nombre de quién
  - (cuál|cuáles)
  - (me|nos) (ayuda|ayudaría|apoya|apoyaría|colabora|puede ayudar|podría ayudar|puede apoyar|podría apoyar) con (su|el|la|tu)
  - (me|nos) (comparte|compartiría|dicta|pasa|pasas|facilitas|decís|podés dar|podés decir)
  - (por favor|) (indique|diga|facilite|proporcione|introduzca|ingrese|confirme|marque|dígame|indíqueme|regáleme|compártame|recuérdeme|repítame|cuénteme) (su|tu|el número|la fecha|cuál|qué|cuánt*|dónde|cuándo)
  - (puedo|podría) (saber|tener|pedirle|preguntarle|tomar)
  - (le|te) (pido|voy a pedir|solicito) (su|tu|el|la|que me)
  - (me hace falta|me haría falta|requiero|preciso|ocupo) (su|tu|el|la)
  - qué (plan|tarifa|sabor|servicio|sucursal|tienda|cuenta|tarjeta|medicamento*|método|forma|cantidad|importe|monto|vehículo|coche|destino|habitación|asiento|especialidad|doctor|médico|película|zona|presupuesto|luces|luz|error|mensaje|pedido|artículo)
  - (indíqueme|facilíteme|dígame|deme|déjeme) (un|una) (teléfono|número|correo|dirección|fecha|nombre)
  - qué (clase|género|tamaño)
not_requests: [(el|la|lo|los|las|tal) (cual|cuales), en cuanto, (cuanto antes|unos cuantos|unas cuantas),
  (ver|revisar|mirar|comprobar|sé|depende de|explico|digo) (cuánto|cuántos|dónde|cuál|qué)]
yes_no_questions:
  - (ha|has|han) (probado|intentado|tenido|reiniciado|recibido|hecho|estado|tomado|usado|pagado|notado|viajado|comprobado|revisado|sido|venido|llamado|visto)
  - (tiene|tienes|quiere|quieres|desea|prefiere|necesita|toma|fuma|sabe|recuerda|dispone|cuenta con|hubo)
  - (le|te) (gustaría|viene|va bien|parece|interesa|sirve|conviene|duele)
  - (es|está) (usted|su primera|correcto|para|la primera|urgente|alérgic*)
  - ya (reinició|probó|intentó|ha|recibió)
  - (va a|vas a|van a) (pagar|querer|necesitar|venir|recoger|viajar|usar)
  - (pagará|pagaría|paga con|paga en|querría|desearía|preferiría|prefieres|necesitas|tenés|querés)
  - (lo|la|los|las) (quiere|prefiere|desea) (con|para|en|de)
  - (ha|has) (podido|cambiado|sufrido|contactado|hablado|verificado|apagado)
  - (es|eres) (cliente|socio|el titular|la titular)
  - (puede|podría|pueden|podrían) (cambiar*|revisar*|mirar*|añadir*|incluir*|ver)
openings_of_questions: [algún, alguna, hay algún, hay alguna]
not_yes_no_questions: [(no|si|usted|que|ya|lo|la|se|aquí) (tiene|quiere|desea|necesita|sabe|prefiere), tiene (razón|que|toda)]
purposes: [para (poder|verificar|comprobar|buscar|localizar|que pueda|continuar|enviarle), porque, por (seguridad|motivos de), y (le|lo|ahora) (busco|miro|reviso|envío)]
not_purposes: [por (qué|que) (quiere|desea|motivo)]
statement_starts: [vale, perfecto, muy bien, de acuerdo, gracias, entiendo, entendido, listo, genial, un momento, voy a,
  veo, lo siento, le (envío|confirmo|apunto), ya (está|tengo), tenemos,
  (tómese su tiempo|sin prisa|lo encuentra|lo necesito para|aparece en)]
not_statement_starts: [(está|estás) de acuerdo]
topic_starts: [para (el|la|su), y (el|la|para|su|en), en cuanto a, sobre (el|la), respecto a]
nudges: [y (su|el|la|tu), por favor, su, tu]
pleas: [por favor, si es tan amable, porfa]
figure_aspects: {day: [día], time: [hora], count: [cuántos, comensales]}
worded_details: [nombre, apellido, usuario, correo, dirección, contraseña, código de error]
common_details: [nombre, dirección, apellido, referencia]
alternatives: [o, u]
destinations: [(a|hacia|hasta|para) (qué|dónde|cuál), adónde]
origins: [desde, de (dónde|qué ciudad|qué cuenta|qué aeropuerto|qué estación|cuál cuenta)]
agreements: [la tengo, lo tengo, aquí, por supuesto, sí lo tengo, sí la tengo, claro que sí, creo que sí]
pointers: [eso, esto, ese, esa, lo, ahí, allí, ella]
anything_else: [(más|otra|otro) (ayuda|asistencia|información|consulta*|pregunta*),
  (algo|nada) más, (alguna|cualquier) otra (cosa|consulta|pregunta|duda|gestión),
  (alguna|una) (cosa|duda|pregunta|consulta) más, (qué|en qué) más, (eso|) (es|sería) todo, otra cosa,
  (algún|alguna) (otro|otra) (tema|asunto|servicio|trámite|inquietud|solicitud|producto), (algo|alguna cosa) adicional,
  (alguna|más) (duda|dudas|pregunta|preguntas|inquietud), (ayudar*|servir*|colaborar*) (en|con) algo, anything else]
help_offers:
  - (en qué|cómo) (le|te|lo|la|les|) (puedo|podemos) (ayudar*|servir*|asistir*|colaborar*|atender*)
  - qué puedo hacer por
  - en qué (le|te) ayudo
  - (en qué|cómo) (puedo|podemos) (serle|serte) (útil|de ayuda)
  - (en qué|cómo) (le|te|lo|la) (ayudo|colaboro|sirvo|atiendo|podemos apoyar|puedo apoyar)
  - cuál es el motivo de su (llamada|consulta)
  - qué (se le ofrece|desea hacer hoy|necesita hoy|le trae)
  - (cuénteme|dígame|indíqueme) el motivo de su llamada
not_help_offers:
  - (en qué|cómo) (le|te|lo|la|) puedo ayudar* con (eso|su|el|la)
routine_questions: [es (eso|) correcto, es así, está bien, le parece bien, le (viene|va) bien así, de acuerdo,
  sigue ahí, me (escucha|oye), cómo está, deletrear*, (lo|eso) (puede|podría) repetir, repetirlo,
  (puedo|podemos|desea|quiere|le parece si) (continuar|seguir|proceder|continuamos|seguimos),
  (continuamos|seguimos|procedo|procedemos), está (listo|lista|preparad*), cómo se escribe,
  (me explico|me entiende|queda claro|le queda claro|me sigue), (funciona|funcionó|le funciona|y) ahora]
offers_to_act: [(quiere|desea) que (le|se|lo|la)]
read_backs: [es (eso|) correcto, es así, para confirmar, le confirmo, me (dijo|ha dicho), (dijo|ha dicho) usted,
  le repito, he entendido, entonces (es|son|sería), (confirmo|repito|recapitulo|resumiendo|le leo),
  (si|no sé si) (entendí|he entendido) bien, (quedaría|queda) (entonces|así), me confirma que]
question_tags: [verdad, cierto, correcto, "no", sí, entonces]
not_read_backs:
  - para confirmar (su identidad|necesito|me da|me indica|me dice)
repeat_requests:
  - (repetir*|repita*|repite*|cómo dice|cómo dijo|cómo ha dicho|qué dijo|qué ha dicho|qué me dijo|qué me preguntó|cuál era la pregunta|a qué se refiere|qué quiere decir|mi qué|mande|más despacio|más alto|otra vez por favor)
  - no (le|lo|la|te|) (he|) (entendí|entendido|escuché|escuchado|oí|oído|oigo|escucho|entiendo)
  - se (cortó|ha cortado|corta|entrecorta|oye mal|escucha mal)
  - qué (me preguntaba|me pidió|me ha pedido|me ha preguntado|necesitaba|era lo que|me decía|decía|dijiste|has dicho|número dice)
  - cómo (dijiste|decía|fue|era la pregunta)
  - (estaba|andaba) distraíd*
  - no (le|lo|la|te|) (capté|alcancé a|pude oír|pude escuchar|estaba escuchando|oigo bien)
  - (se oye|se escucha|le oigo|lo escucho|la escucho) (muy|) (bajo|bajito|mal|cortado|entrecortado|lejos|fatal)
  - (dígamelo|dímelo|pregúntemelo|me lo dice|lo dice) (otra vez|de nuevo)
  - (el|la|su) qué
  - (mala|poca) (cobertura|señal)
  - en qué estábamos
likewise: [también, igual, igualmente, (el|la|lo) mism*, tampoco]
already_answered:
  - ya (se|te|) (lo|la|le|los|las|) (dije|di|he dicho|he dado|había dicho|había dado|indiqué|comenté|respondí|contesté|mencioné|facilité|proporcioné)
  - (se|te) (lo|la|los|las) acabo de (decir|dar|indicar|dictar)
  - (le|te|lo) acabo de (decir|dar)
  - acabo de (decír*|dár*|decir|responder|contestar)
  - como (ya|) (le|te|) (dije|he dicho|decía|comenté)
  - ya me (lo|la|) (preguntó|ha preguntado|pidió|ha pedido|preguntaste)
  - me (lo|la) acaba de (preguntar|pedir)
  - (le|te|se lo) repito
  - sigue siendo
  - (segunda|tercera|cuarta) vez que
  - por (segunda|tercera|cuarta) vez
  - cuántas veces
not_repeat_requests: [no entiendo por qué, (le|te|se lo|lo) repito, (tengo que|voy a|hacer|hace) repetir*]
puzzlement: [perdón, perdone, perdona, disculpe, cómo, qué, el qué, otra vez, cuál]
puzzled_echoes: [qué, cómo, perdón, cuál, dice, dijo, se refiere]
mishearings: [no (le|lo|la|) (he|) (entendí|entendido|escuché|escuchado|oí|oído), se (cortó|ha cortado|entrecorta),
  repetir*, repite, deletrear*, (el|la) correct*,
  (se oye|se escucha|le oigo|lo escucho|la escucho) (muy|) (mal|cortado|entrecortado),
  no (alcancé a|pude) (oír*|escuchar*), no (capté|me quedó claro), (interferencia|ruido en la línea)]
setbacks:
  - no (me|lo|la|nos|) (está disponible|hay|tenemos|queda*|encuentro|aparece|coincide|es válid*|es posible|figura|puedo encontrar)
  - no (me|) (sale|consta|arroja|lo localizo|la localizo|localizo|logro encontrar|he encontrado|encontré|pude encontrar|existe)
  - (falta|faltan) (un|dos) (dígito*|número*)
  - (sin|no hay) (disponibilidad|hueco|cupo|plazas)
  - (estamos|está) (completos|llenos|cogid*|tomad*)
  - (pruebe|intente|inténtelo) (con|ahora|de nuevo|otra vez|en)
  - ahora (pulse|presione|pruebe|conecte|desconecte)
  - (ha caducado|caducó|expiró)
  - (agotad*|está completo|está lleno|ocupad*|rechazad*|inválid*|incompleto|cerrado)
regrets: [lamentablemente, desafortunadamente, por desgracia]
new_tasks: [también, además, (otro|otra), segund*, mejor, en vez, en lugar, cambiar, y (un|una), (uno|una) más]
one_more: [otro, otra, otros, otras, más, de nuevo]
another_one:
  - (otro|otra|segundo|segunda) (cuenta|pedido|tarjeta|reserva|factura|persona|número|dirección|póliza|transferencia|cita|línea|recibo)
  - le (di|he dado) (mal|el equivocado)
  - (empezar|empecemos) de (nuevo|cero)
  - me (mudé|he mudado)
  - (le di|le he dado) ... (equivocad*|incorrect*)
other_people:
  - (para|y|también|a) mi (esposa|esposo|marido|mujer|hijo|hija|madre|padre|pareja|hermano|hermana)
  - otra persona
  - mi (esposa|esposo|marido|mujer|hijo|hija|madre|padre|mamá|papá) (también|quiere|necesita)
  - para mi (mamá|papá|amigo|amiga)

spelling_requests: [deletre*, cómo se escribe, letra por letra]
spelling_words: [guion, punto, barra, doble, arroba, be, ce, efe, ge, hache, jota, ka, ele, eme, ene, eñe, pe, cu, erre, ere, ese, uve, equis, zeta, i griega,
  (a|b|c|d|e|f|g|h|i|j|k|l|m|n|o|p|q|r|s|t|u|v|z) (de|como) (antonio|alicante|barcelona|burgos|carmen|casa|dinamarca|dedo|españa|francia|granada|gato|huelva|italia|jaén|kilo|lugo|lima|madrid|mamá|navarra|oviedo|oso|parís|pamplona|perro|queso|roma|sevilla|toledo|uruguay|valencia|zaragoza)]
saying_again: [repito, otra vez, de nuevo, nuevamente, una vez más, es decir, le confirmo]

greetings: [hola, buenos días, buenas (tardes|noches|), buen día, saludos, muy buenas, muy buenos días]
welcomes:
  - bienvenid* a
  - le damos la bienvenida
  - (ha llamado|se ha comunicado|está llamando|se comunica) (a|con)
  - (esta|la|su) llamada (puede|podrá|será|está siendo|va a) ... (grabada|monitoreada)
  - bienvenid* (de nuevo|nuevamente)
  - (le|te) (damos|doy) la (más cordial|) bienvenida
  - (has llamado|te has comunicado|te comunicaste|se comunicó|ha contactado) (a|con)
not_welcomes:
  - (es|será|siempre|son|serán) bienvenid*
  - (si|cuando|ya|que|usted ya) (ha llamado|se ha comunicado|se comunica) (a|con)
thanks_for_calling:
  - gracias por (llamar*|comunicarse|contactar*|su llamada|haber llamado|ponerse en contacto)
  - gracias por (comunicarte|tu llamada|elegir*|preferirnos|haberse comunicado)
  - (agradecemos|agradezco|le agradezco) su llamada
not_thanks_for_calling: [gracias por llamar* (de vuelta|para avisar)]
introductions: [mi nombre es, me llamo, (le|lo|la|te) (atiende|habla|saluda), (habla|está hablando) con,
  soy ... (asistente|agente) (virtual|digital|automátic*),
  soy ... (su|tu) (asistente|asesor*|agente|ejecutiv*|operador*), (le|lo|la|te) (está atendiendo|atenderá hoy),
  (hablas|estás hablando) con]
not_introductions:
  - (si|cuando|se) habla con
  - (le recuerdo que|recuerde que|cualquier cosa|de nuevo|repito) (mi nombre es|me llamo)
  - (le|lo|la|te) atiende (un|una|el|la|mi|nuestr*|de lunes|en|por)
namings: [soy, habla, atiende, nombre es, me llamo, saluda, habla con, aquí]
namings_after: [a el habla, a sus órdenes, para servirle, a su servicio]
name_links: [de, su, tu, y, en, cómo, desde, con]
identity_questions: [con quién, quién (habla|es|eres|me atiende|llama|me llama), cómo (se llama|te llamas),
  (su|tu) nombre, (de|con) qué (empresa|compañía|departamento), de dónde (llama|me llama),
  (es|eres|hablo con) (usted|) (un|una) (robot|persona|máquina|humano|grabación),
  quién (me habla|está hablando|es usted|me está atendiendo|dijo que era), cómo (dijo|me dijo|ha dicho) que se llama*,
  (hablo|estoy hablando|llamo|estoy llamando|me comunico) (con|a) (el|la|) ... (banco|clínica|tienda|farmacia|empresa|hotel|restaurante|oficina),
  por quién pregunto, (a dónde|adónde) (llamo|estoy llamando|llamé), de parte de quién,
  (usted|tú) (es|eres) (quién|humano|real)]
quotations:
  - (dice|dirá|diga|escuchará|oirá|pone|aparece|mensaje de)
transfers:
  - (le|lo|la|te) (paso|transfiero|comunico|derivo|pongo|conecto) (con|a|ahora|en)
  - (le|lo|la|te) (transfiero|derivo)
  - (le|lo|la|te) voy a (pasar|transferir|comunicar|derivar|poner con)
  - (pasarle|pasarlo|pasarla|pasarte|comunicarle|comunicarlo|comunicarla|ponerle) (con|a)
  - (transferirle|transferirlo|transferirla|transferirte|derivarle|transferir su llamada|transfiero su llamada|transfiero la llamada|transferir la llamada)
  - (compañer*|supervisor*) ... (atenderá|va a atender|ayudará)
  - (le|lo|la|te) (pasaré|transferiré|comunicaré|derivaré|enlazo|canalizo|redirijo|estoy transfiriendo|estoy pasando|estoy comunicando)
  - (transfiriendo|derivando|paso su llamada|pasar su llamada|derivar su llamada|escalar su llamada)
  - (será|ha sido|va a ser) (transferid*|atendid* por|derivad*)
  - (compañer*|colega|asistente) me (ha|) (pasado|pasó|comenta|comentó|comentado|transfirió|explicó|dice)
  - (llamo|aviso|busco|buscar) a (mi|un|una) (supervisor*|compañer*|encargad*|responsable)
not_transfers:
  - (le|lo|la|te) (paso|pongo) a (su|tu|la|el) (cuenta|nombre|tarjeta|tarifa|plan|lunes|martes|miércoles|jueves|viernes)
  - (le|te) (transfiero|voy a transferir) (el dinero|el importe|los|el saldo)
  - (le|te) comunico que
  - (le|lo|la|te) pongo en espera
handovers: [(le|te) paso (a|con) mi, (le|te) (pongo|comunico) con mi,
  soy (su|la|el) (esposa|esposo|marido|mujer|hijo|hija), (ahora|ya) se pone,
  (ahora|ya) (se lo|se la|le) (paso|llamo|aviso)]
still_here: [sigo (aquí|en línea|con usted), aquí (estoy|sigo), estoy aquí, (le|lo|la) (escucho|oigo),
  por (esperar|la espera|su paciencia), se (cortó|ha cortado), (ya|) estoy (de vuelta|con usted|de nuevo con usted),
  (disculpe|perdone|perdón por|lamento) la (espera|demora|tardanza)]
not_still_here: [estoy aquí para]
sign_offs: [si necesita algo, cualquier (cosa|duda), ha sido un placer, fue un placer, de nada, a usted,
  (le|lo|la) atendió, (si tiene|ante) (alguna|cualquier) (otra|) (duda|pregunta|consulta),
  (no dude en|estamos para servirle|quedamos a su|que disfrute|buen viaje|le esperamos|lo esperamos|la esperamos|pregunte por|habló con|breve encuesta|un gusto atenderle|un placer atenderle)]
wrap_ups: [(es|sería|era) todo, nada más, no gracias, adiós, hasta luego, muchas gracias,
  (con eso|así) (está bien|es suficiente|basta), (muy amable|todo claro|todo bien|chao|mil gracias)]
help_wanted: [(una|otra) (pregunta|consulta|duda|cosa), necesito ayuda, (puede|podría) ayudar*, un problema,
  (algo|una cosa) más, (empezar|empecemos) de nuevo, menú principal, me (puede|podría) ayudar]

hellos: [hola, aló, oiga, halo, bueno, holaa, hey, eo]
call_outs: [hola, aló, oiga, halo]
greetings_back: [buenos días, buenas, mi nombre es, soy, ya estoy]
presence_checks:
  - (sigue|sigues|siguen|está|estás|continúa|seguís) (usted|) (todavía|aún|) (ahí|allí|en línea|en la línea|al teléfono|conmigo)
  - hay alguien (ahí|allí|en la línea|al otro lado|)
  - me (escucha|escuchas|escuchan|oye|oyes|oyen|está escuchando|está oyendo|escuchás)
  - (puede|puedes) (oírme|escucharme)
  - me (puede|puedes) (oír|escuchar)
  - (se cortó la llamada|se ha cortado la llamada|me colgó|me ha colgado|ha colgado|seguimos en línea|no oigo nada|no se oye nada)
  - (sigue|sigues|siguen|está|estás|seguís|continúa) (usted|) (por ahí|por allí|ahí todavía|del otro lado|a el otro lado|en la llamada|conectad*)
  - (todavía|aún) (está|estás|sigue|sigues) (ahí|allí|en línea|en la línea|conmigo)
  - (alguien|nadie) me (escucha|oye|atiende|puede oír)
  - me (estás|están|sigue|sigues) (escuchando|oyendo)
  - (ya|) no (le|lo|la|te) (oigo|escucho) (nada|más|ya)
  - ya no (le|lo|la|te|se) (oigo|escucho|oye|escucha)
  - no (escucho|se escucha) nada
  - creo que se (cortó|ha cortado|cayó|colgó)
  - se (cayó|ha caído|perdió|colgó) la (llamada|línea|comunicación|conexión)
  - se (cortó|ha cortado) la (línea|comunicación)
  - (sigo|seguimos|estoy) (en línea|en espera|conectad*) (todavía|aún)
  - (se olvidó|se ha olvidado|se olvidaron) de mí
  - (me colgaste|me has colgado|sigue alguien ahí|queda alguien)
curt_checks: [se (ha cortado|cortó|fue|ha ido), (colgó|sigue|sigues), alguien (ahí|por ahí|)]
not_presence_checks:
  - (no|nadie) me (escucha|oye|está escuchando)
  - (cargo|error|problema|paquete|dinero|todo|no|que|si) (sigue|está) (ahí|allí)
  - (si|siempre|no) hay alguien
  - me (escucha|oye) (ahora|mejor)
  - (antes|ayer|anterior|porque|es que) se (cortó|ha cortado|cayó) la (llamada|línea|comunicación)
  - (antes|ayer|compañero|compañera|agente) me (colgó|ha colgado)
  - se cortó (no|y no|puede|me lo|qué|cómo|un poco)
  - (haber|haya|habrá) alguien
sound_checks: [me (escucha|escuchas|oye|oyes), (puede|puedes) (oírme|escucharme),
  me (escuchan|oyen|está escuchando|escuchás), me (puede|puedes) (oír|escuchar)]
check_tails: [todavía, aún, o no, usted, o qué, verdad, bien]
literal_tails: [el, los, que, en, hasta, mañana, hoy, por, para, a, de, con, disponible, mi, la, las, un, una, sábado,
  cuando, si, todo, ese, esa, su]
reported_speech:
  - (dicen|decían|gritaba|grité|preguntan|me dice|me decía|diciendo)

rejects_next: ["no", en vez de, en lugar de, no (dije|he dicho|pedí), (no es|no son|no era|no eran), nunca (dije|pedí)]
not_rejects_next:
  - no (tengo|he tenido|hay|sé|puedo|creo|me|lo|gracias|hace)
  - no (importa|pasa nada|se preocupe|recuerdo|estoy segur*|entiendo|funciona|llega|ha llegado|tiene|va|sabía)
rejects_last: ["no"]
not_rejects_last: [no (es|son|era|tengo|he|hay|sé|puedo|me|lo|funciona|está|ha|va|quiero|gracias)]
correction_cues:
  - (dije|he dicho|quise decir|quería decir|quiero decir|me refería|me refiero|pedí|había pedido|había dicho|me equivoqué|me he equivocado|se equivoc*|se ha equivocado|corrijo|rectifico|corrección)
  - (está mal|es incorrecto|no es correcto|no es así|hay un error|entendió mal|ha entendido mal)
  - (debería|debe|tiene que|tendría que) (ser|decir|poner)
  - (que sean|cámbielo|cámbiela|cámbialo|mejor ponga|mejor que sea*)
  - (se confund*|se ha confundido|me confundí|me he confundido|lo anotó mal|lo apuntó mal|escuchó mal|oyó mal|entendiste mal|a el revés|lo tiene mal|la tiene mal|está equivocad*|se escribe|lo correcto es|el correcto es|la correcta es|corríjalo|corrija|digo)
  - (deberían|deben|tienen que|tendrían que) ser
not_correction_cues: [como (le|ya|) (dije|he dicho), (le|te|lo|yo|que|como) digo, (lo|que|cuando|porque) pedí,
  (qué|cuándo) (debe|tiene que) ser]
restatements: [dije, he dicho, quise decir, quería decir, me refería, pedí, había dicho, se escribe,
  (lo|el|la) correct* es, (debería|tiene que) ser, quiero decir, me refiero, deberían ser]
not_restatements: [como (ya|) (le|te) (dije|he dicho)]
second_thoughts: [en realidad, mejor, más bien, pensándolo bien, en vez de eso]
preambles: [(solo|) una (cosa|cosita), antes de (seguir|continuar|que siga), perdone que le interrumpa]
mix_ups:
  - (creo que|me parece que|) (hay|hubo|ha habido) (un|una) (pequeño|pequeña|) (error|confusión|malentendido|equivocación)
  - (una|pequeña) corrección
  - algo (está mal|no cuadra)
  - eso no puede ser
denials_of_fact: ["no", qué va, para nada, incorrecto, no exactamente, casi, no es (así|correcto|eso|ese|esa), negativo,
  nop, está mal, eso no, (ese|esa) no]
plain_noes:
  - no (gracias|muchas gracias|hay problema|pasa nada|se preocupe|sé|tengo|he|puedo|me|lo|hace falta|importa|está bien|eso es todo|nada)
  - no (ninguno|ninguna|nunca|todavía no|aún no|por ahora|de momento|creo|recuerdo|es necesario|es todo|sería todo|así está bien)
  - (uy|ay|oh) no
  - no (ha|han|llegó|llega|funciona|aparece|sirve|tiene|va|quiero nada)
soft_cues: [en realidad, perdón, perdone, disculpe, es, son, era, espere, mejor,
  (me llamo|mi nombre es|mi apellido es|somos|soy|serían|espera|ojo|uy|disculpa|perdona|quiero|necesito|más bien)]
links: [sino, es, son, era, el, la, los, las, un, una, a, en, de, para, con, me llamo, soy, mi (nombre|apellido) es,
  vivo en, voy a, quiero, quería, señor, señora, le, yo, pero, somos, eran, sería, serían, necesito, es que, por, don,
  doña, doctor, doctora, lo que quiero es, desde, hasta, mi, tengo, tenemos, fue, fueron, termina en, solo, estoy en,
  número, vivimos en, estamos en]
addressings: [(gracias|hola|días|tardes|bienvenid*), señor, señora, señorita, don, doña, doctor, doctora,
  nombre (es|de)]
own_namings: [me llamo, (nombre|apellido) es, soy, es, en realidad]
assertions: [(es|era|son|eran), mi ... (es|era), (yo|) (quiero|quería|necesito|pedí|vivo),
  (vamos|voy|salgo|salimos) (a|de|desde), se trata de, lo que (quiero|necesito|pedí)]
protests:
  - (yo|) (no|nunca) (dije|he dicho|pedí|he pedido)
  - (le|te|yo) (dije|he dicho|pedí)
  - (eso|) (está mal|es incorrecto|no es correcto|no es así)
  - (se equivoc*|se ha equivocado|se confund*|entendió mal|ha entendido mal|a el revés)
  - (ese|esa|es) (es|) (el|la) ... equivocad*
not_protests: [como (ya|) (le|te) (dije|he dicho), no está mal]
further_wishes: [también, además, (otro|otra), y (un|una|dos|tres|el|la|mi), o]
concessions:
  - pero (vale|bueno|está bien|de acuerdo|ni modo)
  - (preferiría|si es posible|si se puede|normalmente|la última vez|yo pensaba|yo creía)
  - siempre
affirmations: [sí, claro, correcto, exacto, eso es, así es, vale, perfecto, bien, muy bien, de acuerdo, okay, gracias,
  genial, listo, dale]
directions: [desde, a, hacia, hasta]
name_tails: [con ..., por favor, dije]
acceptances: [perdón, perdone, perdona, disculp*, lo siento, (mi|un) error, error mío, tiene (toda la|) razón,
  tienes razón, entendido, anotado, apuntado, tomo nota, de acuerdo, por supuesto, sin problema, entendí mal,
  gracias por (la corrección|corregir*|aclarar*|la aclaración|avisar*), (lo|la) (corrijo|cambio|modifico),
  voy a (corregir*|cambiar*),
  (uy|ups|cierto|es verdad|es cierto|efectivamente|ya veo|entiendo|comprendo|claro que sí|cómo no|mil disculpas|mis disculpas|culpa mía|me equivoqué|me confundí|me he equivocado|queda anotado|no hay problema),
  (lo|la|le) (anoté|apunté|escuché|entendí|había entendido|había anotado) mal,
  (ahora mismo|ya|enseguida) (lo|la) (arreglo|actualizo|rectifico|ajusto), (corrijo|rectifico)]
not_acceptances:
  - (disculp*|perdón|perdone|lo siento) (por|) la (espera|demora|tardanza)
changes_made: [corregid*, cambiad*, actualizad*, modificad*, rectificad*, corregí, cambié, actualicé,
  (lo|la) (corrijo|cambio|modifico), (ajustad*|arreglad*|modifiqué|rectifiqué), (lo|la) (actualizo|ajusto|arreglo),
  (hago|hice|hecho) (el|la) (cambio|corrección)]
undoings:
  - (cambi*|modific*|corrij*|correg*|muevo|movid*|paso) ... de
  - (quit*|elimin*|borr*|anul*|cancelo|cancelad*|descart*|olvide|sustitu*|reemplaz*)
  - (tenía|había anotado|había apuntado|había puesto|había entendido|entendí|anoté|apunté|puse|escuché)
  - (era|fue) (un error|mi error|incorrect*)

additions: [también, tampoco, además, aparte, (otro|otra), de paso, por cierto, ya que, igualmente, en realidad, mejor,
  (preguntar|consultar|saber|pregunta) (por|sobre|de), me interesa, presupuesto (para|de), quiero, quería, quisiera,
  necesito, aprovech*, antes de que se me olvide, se me olvidaba, (una cosa|algo) más, lo mismo,
  (tengo|tenemos) (un|una), (tienen|hay|ofrecen|aseguran|cubren|venden),
  (estoy|estaba|estamos) (pensando|mirando|buscando|considerando), me gustaría, o (quizá*|tal vez|a lo mejor),
  por otro lado, (luego|después) está, asimismo, (podría|puede) (servir|valer|ser), me (valdría|serviría), aunque]
troubles:
  - (necesita|no funciona|no enciende|no va|no sirve|falla|se ha roto|se rompió|está rot*|tiene el mismo|pierde|caduca|vence)
  - (hace ruido|no tiene|está por|gotea|se corta|va lent*)
what_abouts: [y (mi|el|la|en|para|de|qué|cuánto), qué (hay de|pasa con|tal), cuánto,
  y (si|con|sobre|lo de|respecto|los|las|mis|un|una), qué (me dice|ocurre|sucede) (de|con), en cuanto a]
figure_questions: [cuánto, cuánta, (saldo|precio|cuesta|debo|costaría)]
pairings: [y, e]
in_passing: [(pagar|pago|pagué|pagaré|pagarlo) con, vivía* en, antes, vendí, (chocó|golpeó|dio), delante de, detrás de,
  junto a, sin, llamo desde, (pagar*|pago|pagué|cobr*|cárg*|carg*|domicili*) ... (con|en|a|desde),
  (vendimos|vendido|dejamos|dejé|tenía|teníamos|cancelé|cerré), (usando|uso|usé|desde el|desde mi),
  (ya no|no) (tengo|quiero|necesito|uso), (a diferencia de|menos|excepto|salvo|olvide)]
in_passing_after: [funciona bien, va bien, está bien, me (chocó|golpeó|dio),
  (funciona|va|anda) (perfect*|normal|sin problema*), sí funciona, puede esperar,
  (lo|la) (vendí|vendimos|cancelé|cerré|tengo con otr*), se queda (igual|como)]
moves:
  - transfer*
  - traspas*
  - (pasar|mover|pase|mueva|enviar) ... (de|a) (mi|la) (cuenta|de|corriente|tarjeta)
  - de (mi|la) ... a (mi|la) (cuenta|de|corriente)
  - (pasar*|pase|páse*|paso|mover|mueva|mandar|meter|ingresar|depositar) ... ... a (la|mi) (de|cuenta|corriente)
  - de (la|mi|) ... a (ahorro*|la corriente|corriente)
dismissals: [(solo|solamente) (llamo|pregunto) por, pero (eso|esa|ese) (está bien|va bien|da igual), otro día]
other_things: [otro*, otra*, también]
pick_ups: [ambos, ambas, (los|las) dos, uno por uno, por separado,
  (cuál|con cuál|por cuál) (de|quiere|prefiere|primero|empezamos), (el|la) (otro|otra|segundo|segunda),
  (eso|ese|esa) (también|después|luego), (después|luego) (vemos|pasamos|miramos), primero ... (luego|después),
  empecemos, (una por una|uno a uno|una a una|de uno en uno|por partes|cada uno|cada una),
  (empezamos|comencemos|comenzamos|vamos primero) (por|con), se refiere a ... o,
  (ahora|enseguida|luego|después) (vamos con|lo vemos|la vemos|revisamos|veo|reviso)]
second_answers: [en esa, en ese, (lo|la) (añado|agrego|incluyo|reviso|bloqueo), (ahí|allí) (tiene|hay),
  (esa|ese) (tiene|cuesta|sale|está), también (lo|la) (podemos|puedo|cubrimos|tenemos)]
yeses_and_noes: [sí, "no", claro, por supuesto, desde luego, me temo que no, cómo no]
