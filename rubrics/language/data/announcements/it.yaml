# The lists are explained in en.yaml.
menu_choices:
  - (prema|premi|premere|premete|digiti|digita|digitare|digitate|selezioni|selezionare|press) (il|lo|l|) (tasto|numero|) (0|1|2|3|4|5|6|7|8|9|asterisco|cancelletto)
  - (tornare|ritornare) al (menu|menù)
  - (riascoltare|ripetere) (il|questo|le|queste) (menu|messaggio|opzioni)
  - seguenti opzioni
  - se conosce ... interno
  - for english
menu_prompts:
  - (in poche parole|brevemente il motivo|può dire|puoi dire)
  - (dica|descriva|indichi) (il motivo|brevemente)
  - (scelta|selezione|opzione) (non valida|errata)
keypad_requests:
  - (sulla|con la|dalla|usando la|sul|con il) (tastiera|tastierino)
  - (digiti|digitare|digita|inserisca|inserire) (il|la|le|un)
  - seguit* (da|dal) (tasto|) (cancelletto|asterisco)
keypad_misses: [non (ho|abbiamo) (ricevuto|capito|rilevato), nessun* (input|cifra|risposta|selezione), (riprovi|riprovare)]
queue_messages:
  - (operatori|consulenti|linee) sono (tutti|tutte|) (momentaneamente|al momento|attualmente|temporaneamente|ancora|) (tutti|) (occupat*|impegnat*)
  - la (sua|tua|vostra) chiamata è (molto|) importante
  - la (sua|tua|vostra) chiamata (sarà|verrà) (gestita|servita|presa|inoltrata|trasferita|evasa)
  - (primo|prossimo) (operatore|consulente) (disponibile|libero)
  - (posizione|numero|prima|primo) ... (in coda|nella coda|della coda|lista di attesa)
  - tempo (di|d) attesa (stimato|previsto|medio)
  - (elevato|alto|intenso) (numero di chiamate|volume di chiamate|traffico)
  - (non perdere|mantenere) la priorità
  - (si prega di|la preghiamo di|vi preghiamo di|la invitiamo a|vi invitiamo a) (attendere|restare|rimanere|non riagganciare)
  - (chiamanti in attesa|il chiamante numero|appena si libera un operatore|in attesa di parlare con un operatore)
  - (resti|rimanga|restate|rimanete) in attesa
  - (le|vi|ti) (risponderemo|risponderà) (al più presto|appena possibile|a breve|il prima possibile)
recording_notices:
  - (chiamata|chiamate|telefonata|conversazione) (potrebbe|potrebbero|può|potrà|sarà|verrà|viene|è) ... (registrat*|monitorat*)
advertisements:
  - (sapeva|sapevi|sapevate|lo sa|lo sai) che
  - (visiti|visita|visitate|consulti) il (nostro|) sito
  - (scarichi|scarica|scaricate|provi|prova) (subito|) (la nostra|l|la) (nuova|) app
  - (nell attesa|seguici su|scopri|scopra|scoprite|approfitta|approfitti|risparmia|www)
  - (offert*|promozion*) (special*|esclusiv*)
  - per (maggiori|ulteriori) informazioni
first_person: [io, mi, mio, mia, ho, sto, vedo, posso, devo, controllo, verifico, trovo, eccomi]
company_voice: [noi, nostr*, siamo, abbiamo, offriamo, ringraziamo]
back_from_hold:
  - grazie (per|della|dell|di) (l|la|aver|) (attesa|pazienza|atteso|aspettato)
  - (scusi|scusa) (per|) l attesa
  - (eccomi|rieccomi)
