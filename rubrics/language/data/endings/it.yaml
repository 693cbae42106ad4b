# The lists are explained in en.yaml.
contact_verbs:
  - parlare (direttamente|subito|) (con|col)
  - (passami|passatemi|passarmi|datemi|dammi)
  - mi (passi|passa|passate|dia)
  - mi (può|puoi|potrebbe|potete) passare
  - in contatto con
not_contact_verbs: [(devo prima|ho dovuto|dopo) parlare con]
wanting_verbs: [voglio, vorrei, preferisco, preferirei, mi serve, ho bisogno di, ho chiesto, ho detto, esigo, ci è]
people_links: [un, una, uno, il, la, l, lo, con, suo, vostro, per favore, subito, essere, vero, vera]
people:
  - (umano|operatore|operatrice|agente|consulente|responsabile|supervisore|direttore|direttrice|addetto|addetta|impiegat*|manager|titolare|superiore|receptionist)
  - (una|altra) persona
  - persona (vera|reale|fisica|in carne)
  - (reception|segreteria|servizio clienti|assistenza clienti|centralino)
  - (qualcun altro|qualcuno di vero|qualcuno in carne)
not_people: [(mio|nostro|altro) (agente|responsabile|consulente|operatore|direttore), per una persona, operatore telefonico]
any_people: [qualcuno, collega, tecnico, infermier*, ufficio, reparto, amministrazione, farmacista]
transfer_requests:
  - (mi trasferisca|mi trasferisci|trasferiscimi|mi metta in contatto|mettimi in contatto|mi colleghi|trasferisca la chiamata|trasferire la chiamata|essere trasferit*)
  - mi (può|puoi|potrebbe) trasferire
not_transfer_requests: [(mi trasferisca|trasferire) (i soldi|il denaro|il credito|il saldo)]
request_hedges:
  - non (voglio|serve|mi serve|ho bisogno|devo|occorre|è necessario)
  - (senza|invece di|altrimenti|se no|ieri|la settimana scorsa|ultima volta|ho provato|o devo|sei|lei è|sto parlando)
help_first:
  - (aiutar*|aiuto|provare|provo|proviamo|prima|io stess*|risolver*|gestire|occupar*|posso|certo|certamente|volentieri|di cosa si tratta|motivo|mi dica)
not_help_first: [non posso]
giving_up: [lasci (perdere|stare), lascia (perdere|stare), lasciamo (perdere|stare), inutile, ridicolo, assurdo, incredibile, mi arrendo, riattacco, richiamo, richiamerò]
withdrawals: [non (serve|importa) più, non mi (trasferisca|passi), anzi no]
is_the_person: [sono (una persona|un essere umano|un operatore|un operatrice), sono io (il|la|), sono (il|la) (responsabile|titolare|direttore)]
emergency_advice: [pronto soccorso, ambulanza, chiami ... (112|118)]
call_backs:
  - (la|ti|vi) (richiamerà|richiameranno|richiameremo|richiamerò|richiamiamo|richiama|richiami|ricontatter*|ricontatt*|contatter*|chiamerà|chiameranno)
  - (richiamata|richiamato|ricontattat*|richiamarla|ricontattarla|richiamarti)
  - (farla|farti|faccio|farò) (richiamare|ricontattare|chiamare)
  - (lasciare|prendere|prendo|lascio) un messaggio
transfer_setbacks:
  - (nessuno|nessun operatore) ... (disponibile|risponde|libero)
  - (trasferimento|chiamata) ... (fallit*|non è riuscit*|non è andat*)
  - non (riesco a|posso|sono riuscit* a|è stato possibile) (trasferir*|passar*|metter*|contattar*|collegar*)
  - (linee|operatori|linea) (sono|è) (tutti|tutte|) occupat*
  - non (risponde|rispondono)
alternatives_offered: [nel frattempo, intanto, in alternativa, direttamente, numero diretto, riprov*, io stess*, email, vuole che, posso aiutar*]
dead_lines: [inesistente, non è attivo, casella (è|) piena, (uffici|siamo) (sono|) chiusi, non è (al momento|) raggiungibile]

wishes:
  - (voglio|vorrei|volevo|devo|dovrei|ho bisogno|avrei bisogno|mi serve|mi servirebbe|chiamo per|cerco)
  - (può|puoi|potrebbe|potete|posso|potrei)
  - (mi dica|mi mandi|annulli|prenoti|mi aiuti)
  - (altra cosa|ultima cosa|una domanda|altra domanda|aspetti|aspetta|un attimo|un momento)
not_wishes: [(quello|ciò) che (volevo|mi serve), devo (andare|scappare), non (mi serve|ho bisogno di|voglio) (altro|niente|nulla)]
leave_takings: [non mi interessa, non sono interessat*, sbagliato numero, numero sbagliato, non (mi|) (chiami|chiamate), devo (andare|scappare), lasci (perdere|stare), ci penso, richiamo, richiamerò]
thanks: [grazie, la ringrazio, ti ringrazio]
plain_answers: [sì, "no", purtroppo no]
parting_words:
  - (chiudo|termino|devo chiudere|devo terminare) (ora|qui|) la (chiamata|conversazione|telefonata)
  - (limite di tempo|tempo massimo|problem* tecnic*|ottima domanda|buona domanda|è stato un piacere)
  - grazie (per|della|del) (la|il|le|) (sua|suo|) (chiamata|tempo|pazienza|informazioni)
completions:
  - (prenotat*|confermat*|fissat*|annullat*|cancellat*|disdett*|modificat*|spostat*|aggiornat*|inviat*|registrat*|annotat*|bloccat*|effettuat*|fatto|la aspettiamo)
silence_notices: [non (la|ti) sento, nessuna risposta, non (ricevo|ho ricevuto) risposta]

courtesies:
  - (la|) (capisco|comprendo) (la sua frustrazione|il suo disagio|perfettamente|)
  - (mi dispiace|mi scusi|mi scuso) (molto|per il disagio|per l attesa|)
  - grazie (per la|della) (sua|) (pazienza|comprensione|informazione)
  - (annotato|ho preso nota)
checks_understanding: [per conferma, ha detto, è corretto, me lo (segno|scrivo)]
rechecks: [ricontroll*, controllare di nuovo]
failed_to_understand: [non (la|l|) ho (capito|sentito|compreso|afferrato), non (capisco|riesco a capir*|sono riuscit* a capir*)]
failed_to_find: [non (trovo|risulta|vedo|ho trovato), non (riesco a|sono riuscit* a|posso) (trovare|individuare)]
cannot_do: [non (posso|possiamo|è possibile|si può|mi è possibile|è consentito)]

unfinished_endings: [il, lo, la, gli, un, una, mio, mia, e, ma, o, perché, che, di, con, per, da, del, della, a, in]
protests_at_interruption: [(mi lasci|mi faccia|fammi|lasciami) (finire|parlare), non mi interromp*, non (ho|avevo) finito, come (dicevo|stavo dicendo)]

blank_names: [nome, cognome, data, ora, orario, azienda, indirizzo, importo, prezzo, numero, città]
blank_owners: [inserire, inserisci, tuo, cliente, azienda, paziente, agente]
spoken_symbols: [asterisco asterisco]
spoken_blanks: [parentesi graff*]
stage_directions:
  - sei (un|una|l|il|la) ... (assistente|agente|receptionist|bot)
  - (il|al|del|l|all) (cliente|utente|chiamante|paziente)
  - non (rivelare|menzionare|dire|inventare|offrire|promettere|dare|fornire)
  - (rispondi|chiedi|conferma|parla|sii) sempre
  - (tuo|tue) (compito|obiettivo|ruolo|risposte)
prompt_leaks: [mio prompt di sistema, sei (un|una) (assistente|agente) (virtuale|vocale|) (utile|cordiale|gentile)]
