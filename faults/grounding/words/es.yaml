# Spanish. The keys are those of en.yaml.
spelling:
  ordinals: primero=uno
  ordinal_endings: º
  endings: es as os a o e s

currency: euros; eur; dólares; pesos; peso; soles; libras; usd; mxn
cents: céntimo*; centavo*
percent: por ciento; por cien
and: y; con
range: a; hasta
unit:
  minute: minuto; minutos; min
  hour: hora; horas
  day: día; días; noche; noches
  week: semana; semanas
  month: mes; meses
  year: año; años
period:
  30: media hora
  60: una hora
  90: hora y media
  1440: un día
  10080: una semana
  21600: una quincena
  43200: un mes
  518400: un año
at: {clock: (a|hasta|desde|para|sobre|son) las, "": las}
oclock: en punto; h
half_of_day: {am: de la (mañana|madrugada); am; a m, pm: de la (tarde|noche); de el mediodía; pm; p m}
named_time: {720: mediodía, 0: medianoche, 780: a la una, 810: la una y media}
fraction_after: {30: y media, 15: y cuarto, -15: menos cuarto}
fraction_before: {-15: cuarto para las}
after_hour: {1: y; con, -1: menos}
month: {1: enero, 2: febrero, 3: marzo, 4: abril, 5: mayo, 6: junio, 7: julio, 8: agosto, 9: septiembre; setiembre,
  10: octubre, 11: noviembre, 12: diciembre}
date_link: de; de el
day_number: el; día
weekday: {0: lunes, 1: martes, 2: miércoles, 3: jueves, 4: viernes, 5: sábado*, 6: domingo*, 56: (fin|fines) de semana,
  "01234": entre semana, "0123456": todos los días}
days_ahead: {0: hoy; esta (tarde|noche|mañana), 1: mañana, 2: pasado mañana, -1: ayer; anoche, -2: anteayer}
not_days_ahead: (la|por la|de la) mañana
vague_date: (próxima|esta|otra) semana; (semana|mes) (que viene|próxima|próximo|pasada|pasado); (próximo|este) mes;
  (finales|principios|mediados|fin) de mes; cuanto antes; lo antes; navidad; cualquier día; día siguiente
bound: antes; después; hasta; sobre; hacia; entre; a partir; como (mucho|máximo|mínimo); menos de; más de
letter: {b: be, c: ce, f: efe, g: ge, h: hache, j: jota, k: ka, l: ele, m: eme, n: ene, p: pe, q: cu, r: erre; ere,
  v: uve, w: uve doble; doble uve, x: equis, y: i griega, z: zeta}
as_in: de; como
code_link: guion; barra; luego; punto
code_noun: número; código; referencia; localizador; teléfono; llame a el; llamar a el; folio; identificador; terminada
  en

contrast: pero; aunque; sin embargo; porque; lamentablemente; así que
negation: "prohibid*; no; nunca; ni; tampoco; nada; ningún; ninguna; sin"
not_negation: no (se preocupe|hay problema|te preocupes); sin problema
condition: cuando; en cuanto; una vez; si (usted|lo|la|quiere|desea|el|no|se|me); hasta que; antes de; para que; tan
  pronto
unreal: será; serán; quedará; quedarán; estará; quedaría; sería; puede; pueden; puedo; podemos; podría; va a; voy a;
  debe;
  quiere; desea; intentado; haya; sea; quede; esté; normalmente; automáticamente; siempre; solo; siendo
not_unreal: puedo confirmar*
personal: su; sus; tu; tus
example: por ejemplo
plain: cuesta*; precio*; vale; coste; costo; tarifa; actualmente; claro; supuesto; total; cada; cliente*; según;
  ofrece*;
  además; totalmente; completamente; siempre; todos; todas; dentro; hoy; cuánto; tiene*; sale

helping_verb: he; ha; han; hemos; está; están; estás; queda; quedan; quedó; quedado; fue; fueron; sido; ya; tiene; todo;
  dejo
first_person: he; acabo de; reservé; agendé; cancelé; anulé; cambié; actualicé; envié; mandé; cobré; reembolsé; programé
done:
  book: reservad*; agendad*; programad*; cread*; concertad*; inscrit*; abierto (un|una); dado de alta
  confirm: confirmad*
  cancel: cancelad*; anulad*; (dado|dada) de baja; eliminad*
  change: cambiad*; modificad*; actualizad*; movid*; reprogramad*; reagendad*; bloquead*; desbloquead*; añadid*;
    agregad*;
    activad*; desactivad*; renovad*; ampliad*; trasladad*; restablecid*; aplicad*; corregid*; suspendid*
  charge: cobrad*; pagad*; cargad*
  refund: reembolsad*; devuelt*; abonad*; reintegrad*
  send: enviad*; mandad*; reenviad*
  of_thing: registrad*; apuntad*
  any: procesad*; realizad*; tramitad*; hecho; hecha; completad*; efectuad*; emitid*; gestionad*; guardad*; transferid*
not_earlier: he pasado
not_done: de hecho; todo reservado; identidad (está|ha sido|) confirmada; confirmado (su identidad|que)
did:
  book: (le|te|ya|ya le|la|lo) (reservé|agendé|programé|apunté); se (reservó|agendó|programó|registró); acabo de
    (reservar*|agendar*)
  cancel: (ya|la|lo|le) (cancelé|anulé); se (canceló|anuló); acabo de (cancelar*|anular*)
  change: he pasado; (ya|la|lo|le) (cambié|actualicé|modifiqué|bloqueé); se (cambió|actualizó|modificó|bloqueó);
    acabo de (cambiar*|actualizar*|modificar*|bloquear*)
  charge: (ya|le) cobré; se cobró; acabo de cobrar*
  refund: (ya|le) (reembolsé|devolví); se reembolsó; acabo de (reembolsar*|devolver*)
  send: (ya|le|te|lo|la) (envié|mandé); se envió; acabo de (enviar*|mandar*)
  any: se (procesó|realizó|completó|tramitó); acabo de (procesar|tramitar|realizar|emitir); todo listo; fue exitoso
not_did: que (le|te|la|lo|se) (reserve|agende|cancele|anule|cambie|envíe|mande|actualice|cobre)
thing:
  book: cita; reserva; reservación; mesa; pedido; turno
  cancel: cancelación; baja; anulación
  change: cambio; modificación
  charge: pago; cobro; cargo; transferencia
  refund: reembolso; devolución; abono
message: correo; email; sms; mensaje; enlace; confirmación; factura; recibo; comprobante; whatsapp; formulario
failure: lo siento; lamentablemente; lamento; error; problema; fallado; falló; rechazad*; no (he|se ha|ha) podido; no
  (pude|se pudo)
not_failure: (sin|no hay|ningún) problema
earlier: ayer; pasado; pasada; hace; veo que; según; consta; anteriormente; figura; aparece
still: sigue; todavía; aún; actual; actualmente
automatic: automátic*; recibe*; recibirá*; se envía
provisional: solicitud; solicitad*; pendiente; espera; revisión; provisional

act:
  book: reserv*; agend*; apúnt*; apuntar*; pedir; program*; contrat*; inscrib*
  cancel: cancel*; anul*; de baja; la baja; elimin*; quit*; no (puedo|podré) (ir|asistir);
    ya no (lo|la|) (quiero|necesito)
  change: cambi*; modific*; mover*; muev*; pasar*; pás*; actualiz*; reprogram*; bloque*; añad*; agreg*; renov*; ampli*;
    activ*
  charge: pagar*; pago; págu*; cobr*; carg*; abonar; compr*; transfer*; transfier*; recarg*; liquidar
  refund: reembols*; devol*; devuelv*
  send: envi*; mand*
not_act: cancelad*; anulad*; reservad*; (mi|la|una|su) reserva; cambiad*; pasa; pasaría; pasado; pasada; comprob*;
  comprend*; enviad*
wish: por favor; quiero; quisiera; quería; querría; me gustaría; necesito; (puede|podría|puedes|podrías); prefiero;
  deme;
  póngame; me quedo; mi (nueva|nuevo); tengo que
inquiry: dónde;
  cuánto; qué (pasa|pasaría|ocurre|opciones); si (cancelo|cambio|anulo|me doy|quisiera|yo|la|lo); cómo; pensando;
  quizá; quizás; tal vez; a lo mejor; saber; preguntar; consultar; hay (algún|alguna); cuándo; cuál; política;
  informarme;
  tiene (algún|) (coste|costo)
"yes": sí; vale; de acuerdo; claro; adelante; perfecto; correcto; okay; está bien; me (parece|viene|va) bien; confirmo;
  hágalo; por supuesto; dale; eso es; venga
not_yes: si (yo|cancelo|cambio|la|lo|me|no|hay)
hesitation: quizá (más|otro);
  espere; espera; un momento; (todavía|aún) no; pensarlo; lo (pienso|pensaré|consulto); consultarlo; déjeme;
  mejor no;
  déjelo; no gracias; (ya|luego) (llamo|llamaré); volveré a llamar; muy caro; no haga nada; de momento no; por ahora no
refusal: "no"
proposal: quiere; desea; quieres; le (parece|viene|va|gustaría); prefiere; confirma; procedo; puedo; de acuerdo; cuál;
  le sirve
correction: perdón; perdone; disculpe; "no"; digo; quise decir; mejor; me equivoqué; me he equivocado; en realidad;
  espere
heads: personas; comensales; adultos
heads_before: mesa para; somos; seremos
plus: más; y (yo|mi)
share: {half: mitad; doble; ambos; ambas}
in_full: todo; total; completo; completa; entera; pendiente

arithmetic: todavía; aún;
  total; juntos; ambos; ambas; más; menos; diferencia; resta*; queda*; cada; por; serían; incluido; adicional;
  ahorr*; descuento; mitad; con; suma; reembols*; devol*
roughly: unos; unas; aproximadamente; alrededor; casi; cerca de
early: antes; antelación; llegue; llegar
exception: excepto; salvo; festivo*
phone: teléfono; llame; llamar; línea
policy: política; garantía; garantiz*; derecho a; por ley; normas
sweeping: todos (los|nuestros) (clientes|pacientes|pedidos|socios|planes); para todos; ilimitad*; de por vida; siempre;
  en cualquier momento; sin límite
free: gratis; gratuit*; sin (coste|costo|cargo|cargos|comisión|penalización|recargo); no (tiene|hay) (ningún|)
  (coste|costo|cargo);
  no cuesta nada; incluid*; incluye
free_with_condition: después; menos de; dentro de; al menos; en caso contrario
offer: ofrecemos; aceptamos; cubrimos; admitimos; entregamos; (está|están) (cubiert*|permitid*); se
  (admiten|aceptan|permiten); cubre
opening: {open: abiert*; abrimos; abre; abren; horario; cerramos a; cierra a; atendemos, closed: cerrad*; cerramos;
  cierra}
observation: veo que; según (el sistema|nuestros registros)
state:
  shipped: (sido|fue|está|ha) enviado; en camino; en reparto; ya salió; ha salido
  delivered: entregad*
  approved: aprobad*
  available: en stock; (hay|tenemos) existencias
  ready: está (listo|lista)
  punctual: puntual; sin retraso; a tiempo; en hora
  active: (está|sigue) (activa|activo|vigente)
and_a_half: y (media|medio)
last_digits: (terminada|termina|acabada) en
prohibition: nunca; no (des|digas|hables|ofrezcas|inventes)
price_word: cuesta; cuestan; precio
measure: {kg: kg; kilos; kilogramos, gb: gb; gigas; gigabytes, km: km; kilómetros, mbps: mbps; megas, point: puntos}
permit: admit*; acept*; permit*; cubr*; cubiert*; posible; reembolsable*
or: o; y; ni
guarantee: garantía
was: fue; fueron
in_an_email: arroba
