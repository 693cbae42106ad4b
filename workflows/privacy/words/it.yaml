card: [(numero|numeri|cifre) (della|di) (sua|mia|tua|) carta, carta di (credito|debito), (visa|mastercard)]
security_code:
  - codice (di|) (sicurezza|verifica|segreto)
  - (cvv*|cvc*|pin)
  - (cifre|numeri|numerini|codice) ... (retro|dietro)
  - retro della (sua|mia|tua|) carta
  - codice (della|sulla) (sua|mia|tua|) carta
  - codice (di|a) 3 cifre
national_id: [(codice fiscale|tessera sanitaria|passaporto), (carta|documento) (di|d) identità]
birth_date: [(nascita|compleanno|nato|nata|di che anno è)]
phone: [(telefono|cellulare|cell|recapito|telefonico|whatsapp), numero ... (chiamar*|richiamar*|contattar*|ricontattar*), (chiami|richiami|chiamarmi|richiamarmi|chiamatemi) (al|allo), mio numero è, (a|su) (che|quale) numero, (dove|come) ... (chiam*|richiam*|contatt*|ricontatt*)]
email: [(email*|e mail|mail|posta elettronica)]
keypad: [(dtmf|tastiera|tastierino|digiti)]

other_number:
  - (numero|codice) (di|del|della|dell|d|) (ordine|conto|cliente|prenotazione|fattura|polizza|pratica|spedizione|contratto|civico)
  - (scadenza|cap|codice postale|importo|quanti|quante|iban)
more:
  - (prime|primi|prossim*|successiv*|ultim*|altre|altri|restanti|seguenti|secondo|terzo|quarto) (2|3|4|5|6|8|cifre|numeri|gruppo|blocco)
  - (2|3|4|5|6|8|cifre|numeri) (successiv*|seguenti|restanti|finali|rimanenti)
  - (il resto|continui|prosegua|vada avanti|ripeter*|ripeta|di nuovo)
before_count: [(prime|primi|prossime|prossimi|successive|successivi|ultime|ultimi|altre|altri|restanti|seguenti|le)]
after_count: [(cifre|numeri|successiv*|seguenti|momento|attimo|second*|minut*|ore|giorn*|settiman*|mesi|anni|volte|euro)]

months: [gennaio, febbraio, marzo, aprile, maggio, giugno, luglio, agosto, settembre, ottobre, novembre, dicembre]
ordinals: [primo]
other_ordinals: []
within_date: [di, del, il, nel, barra]

at_sign: [chiocciola, at]
dot: [punto]
as_in: [come, di]
within_address: [trattino, basso, underscore]
before_address: [è, sì, a, email, e-mail, mail, indirizzo, certo, allora, o, sarebbe]
