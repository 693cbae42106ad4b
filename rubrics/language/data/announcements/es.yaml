# The lists are explained in en.yaml.
menu_choices:
  - (pulse|pulsa|marque|marca|oprima|oprime|presione|presiona|teclee|digite|press) (el|la|) (número|tecla|opción|) (0|1|2|3|4|5|6|7|8|9|asterisco|almohadilla|numeral)
  - (volver|regresar) al menú
  - (repetir|escuchar de nuevo|volver a escuchar) (el|este|las|estas) (menú|opciones)
  - (las|una de las) siguientes opciones
  - si conoce (el número de|) (la|su|) extensión
  - (menú|opciones) (ha|han) cambiado
  - for english
menu_prompts:
  - (en pocas palabras|brevemente el motivo|puede decir|diga o marque|diga o teclee)
  - (diga|díganos|indique|indíquenos) (el motivo|brevemente)
  - opción (no válida|inválida|incorrecta)
keypad_requests:
  - (con|en|usando|mediante|desde) (el|su) teclado
  - (marque|teclee|digite|ingrese|introduzca) (su|el|los|la)
  - seguid* (de|por) (la tecla|almohadilla|numeral|el signo)
keypad_misses: [no (he|hemos|se ha|) (recibido|recibí|recibimos|detectado|entendido|entendí), (inténtelo|intente) de nuevo]
queue_messages:
  - (todos|todas) (nuestros|nuestras|los|las) ... (están|se encuentran|siguen|continúan) (ocupad*|atendiendo)
  - nuestr* (agentes|operadores|asesores|ejecutivos|representantes|líneas) (están|se encuentran|siguen|continúan) (ocupad*|atendiendo)
  - (su|tu) llamada es (muy|) importante
  - (su|tu) llamada (será|va a ser|está siendo) (atendida|contestada|transferida|respondida)
  - (primer|próximo|siguiente) (agente|operador|asesor|representante|ejecutivo) (disponible|libre)
  - (posición|lugar|número|primera|primero) ... en (la|) (cola|fila|línea de espera)
  - tiempo (estimado|aproximado|medio) de espera
  - tiempo de espera (estimado|aproximado)
  - (alto|gran|elevado) (volumen|número) de llamadas
  - (manténgase|permanezca|continúe|siga) (a la espera|en espera|en línea|en la línea|esperando)
  - (en breve|en unos momentos|en un momento|enseguida) (le|lo|la|te|será) (atenderemos|atendemos|atenderá|atendid*)
  - (le|lo|la|te) atenderemos (en breve|lo antes posible|enseguida)
  - llamadas en espera
  - usted es el (cliente|llamante) número
  - (pronto|) (le|lo|la) atenderemos
  - en el orden (en que|de llegada)
recording_notices:
  - (llamada|llamadas|conversación) (puede|pueden|podrá|podría|será|serán|está siendo|va a) ... (grabada*|monitoreada*|monitorizada*)
advertisements:
  - (sabía|sabías) (usted|) que
  - (visite|visita|visítenos|consulte) (nuestra|nuestro|en) (web|página|sitio)
  - (descargue|descarga|descárguese|pruebe|use) (ya|) (nuestra|la) (nueva|) (app|aplicación)
  - (mientras espera|síganos en|síguenos en|aproveche|aprovecha|descubra|descubre|ahorre|www)
  - (oferta*|promoción|promociones) (especial*|exclusiva*|por tiempo limitado)
  - para más información
first_person: [yo, me, mi, mis, voy, estoy, tengo, veo, he, puedo, soy, sigo, encuentro, necesito, encontré, acabo, déjeme, permítame]
not_first_person: [mi cuenta]
company_voice: [nosotros, nuestr*, somos, tenemos, ofrecemos, llevamos, agradecemos]
back_from_hold:
  - gracias por (esperar|la espera|su espera|su paciencia|mantenerse)
  - (disculpe|perdone|perdón por|siento|lamento) la (espera|demora)
  - ya estoy (aquí|de vuelta|con usted)
