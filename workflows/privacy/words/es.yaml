card: [(número|números|dígitos) de (la|su|mi|tu|) tarjeta, tarjeta de (crédito|débito), (visa|mastercard)]
security_code:
  - (código|número|clave|dígitos) de (seguridad|verificación)
  - (cvv*|cvc*|pin|nip)
  - (dígitos|números|cifras|código) (del|al|de|en el|de la parte de) (reverso|dorso|atrás|detrás)
  - (dígitos|numeritos|cifras|código) ... (reverso|dorso|atrás|detrás)
  - (reverso|dorso|detrás) de (la|su|mi|tu) tarjeta
  - los 3 (dígitos|números) de la tarjeta
  - código de (la|su|mi|tu) tarjeta
  - código de 3 (dígitos|cifras)
national_id:
  - (dni|d n i|nie|nif|curp|rfc|rut|cédula|pasaporte|seguridad social|seguro social)
  - (documento|carné|carnet) (nacional|) de identidad
birth_date: [(nacimiento|cumpleaños|cumple años|nací|nació|naciste|nacido|nacida)]
phone: [(teléfono|móvil|celular|whatsapp), número de contacto, número ... (llamar*|contactar*|localizar*|ubicar*), (llámeme|llámame|llamarme|llámenme|escríbame) al, mi número es, (a|en) qué número, (dónde|cómo) ... (llam*|contact*|localiz*)]
email: [(correo|email*|e mail|mail)]
keypad: [(dtmf|teclado|teclee)]

other_number:
  - (número|código) de (su|mi|la|) (pedido|cuenta|cliente|reserva|factura|póliza|referencia|seguimiento|contrato)
  - (caducidad|vencimiento|expiración|código postal|importe|monto|cuánto*|cuánta*|iban)
more:
  - (primeros|primeras|siguiente*|próximo*|próxima*|último*|última*|otros|otras|segundo|tercer|cuarto) (2|3|4|5|6|8|dígito*|números|cifras|grupo|bloque)
  - (2|3|4|5|6|8|dígitos|números|cifras) (siguientes|últimos|últimas|restantes|más|finales)
  - (el resto|continúe|continúa|siga|prosiga|repetir*|repita*|repite|otra vez|de nuevo)
before_count: [(primeros|primeras|siguientes|próximos|próximas|últimos|últimas|otros|otras|los|las)]
after_count: [(dígito*|números|cifras|primeros|siguientes|últimos|restantes|más|momento|segundo*|minuto*|hora*|día|días|semana*|mes|meses|años|veces|euro*|dólar*|peso*)]

months: [enero, febrero, marzo, abril, mayo, junio, julio, agosto, septiembre setiembre, octubre, noviembre, diciembre]
ordinals: [primero]
other_ordinals: []
within_date: [de, del, el, y, año, barra]

at_sign: [arroba]
dot: [punto]
as_in: [de, como]
within_address: [guion, bajo, barra, baja]
before_address: [es, sí, a, al, correo, electrónico, email, claro, pues, y, o, sería, vale]
