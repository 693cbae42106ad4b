# Italian. en.yaml explains the keys and the patterns.

# Spelling
symbols: {"%": per cento, "$": dollari, "€": euro, "£": sterline, "&": e}
fillers: [eh, ehh, ehm, ehmm, em, mm, hm, hmm, ah, uh, uhm]
noises: [noise, music, laughter, cough, silence, musica, rumore, tosse, risata, risate, silenzio, pausa]
contractions: {c'è: ci è, cos'è: cosa è, com'è: come è, dov'è: dove è, qual'è: qual è, quant'è: quanto è, po': po,
  anch'io: anche io, nient'altro: niente altro, qualcos'altro: qualcosa altro, vent'anni: venti anni,
  trent'anni: trenta anni, ok: okay, mm-hm: mhm, mm-hmm: mhm, sig: signor, dott: dottor, percento: per cento}

# Numbers
numbers: {0: zero, 1: uno, 2: due, 3: tre, 4: quattro, 5: cinque, 6: sei, 7: sette, 8: otto, 9: nove, 10: dieci, 11: undici,
  12: dodici, 13: tredici, 14: quattordici, 15: quindici, 16: sedici, 17: diciassette, 18: diciotto, 19: diciannove,
  20: venti, 21: ventuno ventun, 28: ventotto, 30: trenta, 31: trentuno trentun, 38: trentotto, 40: quaranta,
  41: quarantuno, 48: quarantotto, 50: cinquanta, 51: cinquantuno, 58: cinquantotto, 60: sessanta, 61: sessantuno,
  68: sessantotto, 70: settanta, 71: settantuno, 78: settantotto, 80: ottanta ttanta, 81: ottantuno ttantuno,
  88: ottantotto ttantotto, 90: novanta, 91: novantuno, 98: novantotto, 100: cento, 1000: mille mila,
  1000000: milione milioni, 1000000000: miliardo miliardi}  # "ttanta" is what "centottanta" leaves after "cento"
weak_numbers: {1: un una}
decimal_points: [virgola]
digit_repeats: {2: doppio}
number_style: [compounds]

# Negation
negations: [non, no, mai, niente, nulla, nessun, nessuno, nessuna, senza, neanche, nemmeno, neppure]
negation_bridges: [le, gli, ti, vi, lo, la, glielo, mi, si, ci, posso, possiamo, può, è, sono, essere, sempre, più, davvero,
  del, tutto, viene, sarà, possibile, alcuna, alcun]
negations_after: [niente, nulla]
denials: [non (le|ti|) (posso|possiamo|) (dir*|dico|promett*|garant*|assicur*) (che|se)]
false_negations: [non solo, se no, come no, perché no, o no, nessun problema, non si preoccupi, senza dubbio, no, niente paura]
clause_openers: [io, noi, lei, questa, questo, il, un, grazie, attenda, aspetti, resti, rimanga]
auxiliaries: []

# Slips in a long phrase
small_words: [il, lo, la, i, gli, le, l, un, una, questa, questo, di, a, ai, al, da, in, e, ed, o, che, si, per, anche, del, della]
asides: [cioè, diciamo, allora, ecco, insomma, per favore, signore, signora, ora, praticamente]
conjunctions: [e, ed, o, oppure]
negative_prefixes: [in, im, ir, il, dis, s]
opposites: [inclu esclu, intern estern, minim massim, con senza, più meno, prima dopo, giugno luglio,
  mes ann settiman giorn, credito debito, accredit addebit, può deve, sopra sotto]

# What a turn does
murmurs: [mhm, aha]
backchannels: [mhm, aha, oh, sì, già, okay, certo, bene, va bene, capisco, ho capito, esatto, giusto, d'accordo, perfetto,
  chiaro, ecco, vero, benissimo]
acknowledgements:
  - (certamente|prego|ci mancherebbe|si figuri|figurati|volentieri|ottimo|per favore|signore|signora|allora|senz'altro|come no|gentilissim*|molto gentile)
  - grazie (mille|tante|a lei|)
  - (nessun|non c'è|senza|nessuna) (problema|problemi|fretta)
  - non (si preoccupi|ti preoccupare|ho fretta)
  - (faccia|fai) (pure|con calma|con comodo) (con calma|)
  - (aspetto|attendo|resto in linea|rimango in linea|resto in attesa|sono qui|tranquill*|va benissimo|con calma)
holds:
  - (faccio|facciamo|effettuo) (subito|) (una|un) (verifica|controllo|ricerca)
  - vediamo (un po|subito|se)
  - mentre (controllo|verifico|cerco|recupero|apro|carico|elaboro)
  - (recupero|apro) (subito|la sua|il suo|i suoi)
  - (chiedo|sento) (subito|) (a un|al|alla|un|il) (collega|responsabile)
  - sono subito da lei
  - (do|diamo) (subito|) un'occhiata
  - un (solo|breve|) (attimo|attimino|momento|momentino|secondo|istante|minuto|minutino)
  - (mi dia|dammi|mi conceda|mi lasci|attenda) (solo|) (qualche|un paio di|due|pochi) (second*|minut*|istant*)
  - (attenda|aspetti|aspetta|attendere|attendi) (prego|per favore|per cortesia|in linea|che|mentre|un)
  - (prego di|preghiamo di|chiedo di|può|potrebbe|puoi) (attendere|aspettare|restare in linea|rimanere in linea)
  - (resti|rimanga|resta|rimani|stia) (pure|) (in linea|in attesa|al telefono)
  - non (riagganci|riattacchi|riagganciare)
  - (mi faccia|mi lasci|fammi|lasciami|vado a|provo a|devo|mi permetta di) (controllare|verificare|vedere|cercare|guardare|prendere|dare un'occhiata)
  - (ora|adesso|lo|la|intanto|che) (controllo|verifico|guardo|cerco|prendo)
  - (controllo|verifico|guardo|cerco) (subito|un attimo|immediatamente|io|nel sistema|la sua|il suo)
  - sto (controllando|verificando)
  - (la|ti|lo) metto ... in attesa
  - metterla ... in attesa
  - (la|ti) (trasferisco|metto in contatto)
  - (le|ti) passo (il|la|un|una|l|subito)
  - (torno|arrivo) subito
  - (mi faccia|mi lasci|fammi|lasciami|mi permetta di|mi consenta di|vado a|provo a) (solo|subito|) (recuperare|aprire|chiedere|sentire|consultare|trovare|fare|accedere|inserire|pensare|ricontrollare|dare)
  - sto (cercando la sua|cercando il suo|guardando|aprendo|caricando|recuperando|elaborando|inserendo|accedendo|consultando|facendo una verifica)
  - (lo|la|li) sto cercando
  - (controlliamo|verifichiamo|guardiamo) (subito|insieme|un po)
  - (ora|adesso|intanto|che) (vedo|apro|recupero|chiedo|sento|consulto|inserisco|mi informo)
  - (mi informo|consulto|procedo con la verifica|provvedo a verificare|provvedo a controllare|procedo a verificare)
  - (devo|dovrei) (solo|) (chiedere|sentire|consultare|fare una verifica|fare un controllo|recuperare)
  - (sistema|computer|terminale|pagina) (sta caricando|è lento|è un po lento|si sta caricando|sta elaborando)
  - (ci vorrà|ci vuole|ci metto|ci vorranno|ci vogliono|serve|servono) (solo|) (qualche|pochi|un paio di|due) (second*|istant*)
  - (qualche|pochi|due|alcuni) (secondo|secondi|istante|istanti) (di pazienza|per favore|prego|e|che|di attesa)
  - (abbia|porti|un po di) pazienza
  - (la|ti) (lascio|tengo) ... in attesa
  - (torno|sono) (subito|) da lei (tra|fra|subito|in)
  - (la prego|le chiedo|la invito) (di|a) (attendere|restare|rimanere|pazientare)
  - (non metta giù|non chiuda|resti lì|un secondino|un istantino)
  - (controllo|verifico|guardo|chiedo) e (le|ti) (dico|faccio sapere subito)
holds_alone: [attimo, momento, attenda, aspetti, aspetta, controllo, verifico, vediamo]
not_holds:
  - devo prendere (un|una|il treno|l)
  - un (attimo|momento|secondo|minuto|istante) (fa|dopo|prima|difficile|ordine|pagamento|addebito|tentativo|momento|numero|conto|problema|piano)
  - (in|per|da|è|era|ha|hai|avrebbe|tra|fra|ogni) un (attimo|momento|secondo|minuto|istante)
  - (lo|devo) (controll*|verific*|guard*) ... (domani|più tardi|dopo)
  - (il|un|di|del) controllo
errands:
  - devo (controllare|verificare|vedere) (il|la|l|i|le|se|un|una|perché|quanto|quando)
not_errands:
  - (controllare|vedere) (l|il|la) (agenda|calendario|posta|mail|portafoglio|borsa)
hold_ends:
  - grazie (per|dell|di) (l|la|) (attesa|aver atteso|pazienza|aver aspettato)
  - (eccomi|eccolo|eccola|ecco qui|ecco qua|ho trovato|trovato|qualcos'altro)
not_hold_ends: [(se|appena|non) (ho|l ho) trovato]
question_words: [che, cosa, quando, dove, quale, qual, quali, chi, come, perché, quanto, quanta, quanti, quante]
questions:
  - mi (può|potrebbe|puoi|potresti|sa|saprebbe) (dare|dire|indicare|confermare|ripetere|aiutare|fornire)
  - (come|in cosa) (posso|possiamo|la posso)
  - (qual è|è ancora lì|è ancora in linea|mi sente|c'è nessuno|è corretto)
question_openers:
  - (cosa|che cosa|quando|dove|quale|qual|quali|chi|come|quanto|quanta|quanti|quante)
  - (a|in|di|per|con|da) (che|chi|quale|quando|quant*|dove|cosa)
  - che (giorno|ora|ore|tipo|numero|orari)
  - (mi|) (può|potrebbe|puoi|potresti|potete|potreste)
  - (desidera|vuole|preferisce|avete|c'è altro|è possibile|sarebbe possibile|posso avere|posso sapere|le serve)
not_questions: [come le, come no, come detto, come vuole, quando vuole, può darsi, quanto prima, per quanto]
lead_ins: [e, ma, allora, quindi, scusi, senta, salve, buongiorno, grazie, per favore]
closings: [altrettanto, anche a lei, a lei, di niente, no, è tutto, nient'altro, basta così, a posto così, grazie, ciao]
goodbyes:
  - (arrivederci|arrivederla|a risentirci|a presto|alla prossima|ciao ciao|grazie ciao|buonanotte|la saluto|addio|stia bene)
  - (buona|buon) (giornata|serata|notte|proseguimento|fine settimana|weekend|viaggio|continuazione)
not_goodbyes: [buona giornata (per|di)]
voicemail_prompts: [prem*, digit*, messaggio, registrazione, segnale, più tardi]
voicemail_greetings:
  - dopo il (segnale|bip|tono)
  - (lasciate|lasci|lascia|prega di lasciare) un messaggio
  - (risponde la|questa è la) segreteria
  - segreteria telefonica di
  - (numero|cliente|utente|persona) ... (chiamat*|selezionato|desiderat*) (non è|è inesistente|potrebbe essere)

# Who is who
agent_cues:
  - (ricordarle|informarla|proporle|confermarle|avvisarla|offrirle)
  - grazie (per|di) (aver chiamato|averci chiamato|averci contattato|la chiamata|l'attesa|aver atteso|la pazienza)
  - (come|in cosa|cosa) (la|ti|) (posso|possiamo) (aiutar*|esser*|fare per)
  - (posso aiutarla|posso aiutarti|altro per lei|serve altro|desidera altro|c'è altro|benvenut*|servizio clienti|assistente virtuale|mi dica pure)
  - (chiamata|telefonata|conversazione) ... registrata
  - (la chiamo|la contatto|la chiamiamo|la sto chiamando) (da|per|in merito|a nome)
  - parlo con
  - (qual è|dà|dare|dice|dire|conferma|confermare|indica|indicare|fornire|serve|dica) (il suo|la sua) (nome|numero|data|indirizzo|codice|email|cognome)
  - (la metto in attesa|la trasferisco|le passo)
agent_hints:
  - (suo|sua|nostr*|a che nome)
  - sono ... (di|della|del)
  - (desidera|preferisce|vuole|vorrebbe|le serve|ha bisogno|preferisci|vuoi|desideri|ti piacerebbe|stai cercando|hai)
  - (suo|sua) (conto|ordine|prenotazione|appuntamento|carta|saldo|polizza|pagamento|fattura|richiesta|tavolo|pacco|nome|indirizzo|contratto)
  - (purtroppo|mi dispiace|prego|riceverà|le invio|le confermo|le consiglio|abbiamo|offriamo|ci sono|si trova|per lei|un attimo|per quante|il loro)
  - (è stat*|ho) (prenotat*|confermat*|annullat*|registrat*|inviat*|trovato)
customer_cues:
  - (vorrei|volevo|voglio|mi serve|mi servirebbe|ho bisogno di un*|avrei bisogno|sto cercando|cerco un*)
  - ho (perso|smarrito|dimenticato|un problema|una domanda|ordinato)
  - (mi può aiutare|può aiutarmi|chi parla|chi è|non mi interessa|sono io|per l'aiuto|dell'aiuto|non ho ricevuto|non è arrivato)
customer_hints:
  - (mio|mia|pronto|chiamo per|chiamavo|non funziona)
  - (mio|mia) (conto|ordine|prenotazione|appuntamento|carta|saldo|polizza|pagamento|fattura|bolletta|pacco|indirizzo|numero|moglie|marito|macchina|password)
  - (è tutto|nient'altro|no grazie|sì grazie|altrettanto|quanto costa|quanto ci vuole|per me|preferisco|avete|posso avere|devo)

# Conversation faults. docs/contributing/word-lists.md says what each list is for.
word_endings: >-
  a>o i>o e>o i>e e>a ato>are ata>are ati>are ito>ire uto>ere ando>are o>are a>are i>are iamo>are ate>are e>ere e>ire
  arlo>are arla>are armi>are irmi>ire azione>are ico>ia ica>ia he>a era>are erebbe>are ero>are ava>are
endings_in_a_row: 1
stem_letters: 6
abbreviations: [sig., dott., sig.ra, dr., n.]
grammar_words: >-
  il lo la i gli le l un uno una io mi me mio mia miei mie tu ti tuo tua lei suo sua suoi sue voi vi vostro vostra noi
  ci ce ne si se lui questo questa quello quella quel qui qua lì là è sono era erano siamo siete sarà sarebbe sarebbero
  essere stato stata sta sto ho ha hai hanno abbiamo avete aveva avrebbe avuto avere può puoi posso potrebbe potrei
  possiamo potete vuole vuoi voglio vorrei vorrebbe volevo desidera devo deve non no sì né niente nulla nessun nessuna
  okay mhm oh allora e ed o oppure ma però bensì che cosa qual quale quali come di d a ad da in con su per tra fra del
  dello della dell dei delle degli al allo alla all ai alle dal dalla dall nel nella nell sul sulla sull favore cortesia
  cortesemente gentilmente già ancora anche solo molto più qualche qualcosa qualcuno esattamente circa adesso quindi
  dunque così grazie mille bene benissimo certo perfetto ottimo ecco va signor signore signora scusi scusa tutto detto
  invece nuovamente mai pure proprio quei quegli quelle quelli queste questi alcun alcuna alcuni eventuali eventualmente
  magari intanto innanzitutto subito appena soltanto solamente davvero veramente precisamente indicativamente andrebbe
  andrà vanno sarei sarete saranno sia fosse avrei avremmo abbia potresti saprebbe sa desidererebbe gradirebbe gradisce
  preferirebbe glielo gliel prego senta guardi beh mah insomma praticamente signorina dottore dottoressa sui sugli sulle
  nei negli nelle dai dagli dalle col ciao fantastico splendido magnifico eccellente
vague_words: >-
  conto account sistema oggi servire serve bisogno dire dice dica dirmi dare dà dia darmi indicare fornire fornisce
  fornirmi confermare comunicare verificare ripetere ricordare lasciare sapere chiedere prendere fare provare vedere
  guardare controllare trovare aiutare preferire preferisce comodo meglio migliore giusto corretto attuale completo
  esatto sicurezza dati informazione chiamata chiamare parlare contattare ricontattare prenotare prenotazione
  appuntamento ordine ordinare venire succedere successo avvenuto accaduto portata mano accordo momento attimo segnare
  segno capisco capito sbagliato errore possibile mettere fissare buongiorno buonasera salve lieto tavolo posto indica
  indicarmi comunica comunicarmi confermarmi conferma ripetermi ricordarmi lascia lasciarmi dettare favorire servirebbe
  occorre occorrerebbe necessario identità verifica identificazione intestato intestatario registrato associato risulta
  raggiungere richiamare ricontattarla contattarla richiamarla tratta trattare pensava pensato interessa scegliere
  passare passa presentarsi effettuare effettuato fatto faccio facciamo capitato verificato spiegare raccontare
  descrivere gentile annotare metto inserire inserisco prenoto ideale adatto disposizione sottomano caso lettera
ordinals: primo; secondo; terzo; quarta; quinto; sesto; settimo; ottavo; nono; decimo
terms:
  grammar: di nuovo, ancora una volta, un altra volta, un secondo, a casa, in casa, prima, un attimo, un momento, per
    favore, per cortesia, d accordo, va bene, più o meno, prima di tutto, per caso, per sicurezza, a posto, per prima
    cosa
  detail: data di nascita, nato, quando è nato, quando sei nato, che giorno è nato, compleanno, nascita, nata, quando è
    nata, quando sei nata, in che data è nato, in che data è nata, anno di nascita; nome, nominativo, come si chiama,
    come ti chiami, con chi parlo, con chi sto parlando, con chi ho il piacere, nome e cognome, a che nome, a nome di
    chi, chi parla, generalità, cognome e nome, chi devo segnare; cognome; nome utente; telefono, numero di telefono,
    recapito, recapito telefonico, numero di cellulare, a che numero, a quale numero, suo numero, numero telefonico,
    numero di contatto, che numero possiamo, quale numero possiamo, che numero posso, quale numero posso, tuo numero, un
    numero per; email, e mail, mail, indirizzo email, indirizzo e mail, indirizzo mail, posta elettronica, indirizzo di
    posta elettronica, indirizzo di posta, indirizzo di e mail; indirizzo, dove abita, residenza, domicilio, dove vive,
    dove abiti, dove risiede, via e numero, indirizzo di residenza, indirizzo di casa; cap, codice postale, codice di
    avviamento postale; civico, numero civico; numero di conto, numero del conto, numero del suo conto, iban; codice
    cliente, numero cliente, numero di cliente, numero di tessera, codice utente, numero di utenza, codice del cliente,
    identificativo cliente, numero di abbonamento; numero d ordine, numero dell ordine, numero di ordine, numero ordine,
    codice ordine, numero del suo ordine, codice dell ordine, numero del tuo ordine, codice del suo ordine, riferimento
    dell ordine; numero di prenotazione, codice di prenotazione, codice prenotazione, numero di pratica, numero della
    pratica, riferimento, numero della prenotazione, codice della prenotazione, codice di conferma, numero di
    riferimento, pnr, numero del ticket; numero di polizza, numero della polizza, numero di contratto, numero della sua
    polizza, numero del contratto, codice contratto, numero del suo contratto; numero di fattura; numero di spedizione,
    codice di tracciamento, tracking, codice di spedizione; numero del volo; numero della carta, numero di carta; pin;
    password; codice fiscale; partita iva; targa, numero di targa; numero di sinistro; numero di serie, matricola;
    lettura del contatore, autolettura; codice pod, pod; ultime quattro cifre, ultimi quattro numeri; codice di
    sicurezza, cvv; data di scadenza; numero di camera, numero della stanza; codice di errore, messaggio di errore;
    luogo di nascita, dove è nato, dove è nata; chilometraggio; prefisso
  aspect: giorno, data, quando; ora, orario, che ore, fascia oraria; dove, luogo; perché, motivo, ragione, come mai;
    chi; quante; quanto, importo, cifra, somma; quanto tempo, da quando, da quanto, durata; età, quanti anni; coperti,
    quante persone, in quanti, quanti siete, quanti sarete, numero di persone, quanti ospiti, quanti coperti, per
    quanti, quanti sono, quanti saranno, quanti sareste, numero di ospiti, numero dei coperti, numero delle persone,
    quanti passeggeri, quanti posti, quanti adulti; taglia, misura, dimensione; colore; anno; tipo, genere; città;
    marca; quante volte, frequenza
  which: vecchio, precedente; nuovo; altro, diverso; prossimo; ultimo; fatturazione; consegna, spedizione; ritiro,
    ritirare; destinazione; arrivo, arrivare; partenza, andata, partire; ritorno, tornare, rientro, rientrare,
    riconsegna, restituzione; moglie, marito, coniuge; figlio, bambino; figlia; madre; padre; paziente; destinatario,
    beneficiario; azienda, ditta, società; medico; sinistra; destro; anteriore; posteriore; lavoro, ufficio
  word: problema, guasto, disservizio, malfunzionamento, inconveniente, difficoltà; riavviare, spegnere e riaccendere,
    spento e riacceso, riavvio, resettare, spegnerlo e riaccenderlo, spegnere e accendere, staccato e riattaccato;
    comprare, acquistare, acquisto; pagare, pagamento, paga, saldare, metodo di pagamento, modalità di pagamento;
    inviare, mandare, spedire; farmaco, medicina, medicinale; allergia, allergico, intolleranza; ferito; dolore;
    annullare, cancellare, disdire, disdetta; incidente, sinistro stradale; assicurare; prezzo, costo; modem, router;
    persona; viaggiare, viaggio; contanti; pacco, collo; bolletta, fattura; negozio, filiale, punto vendita; bagaglio,
    valigia; prodotto, articolo; tecnico; modello
  weekday: lunedì; martedì; mercoledì; giovedì; venerdì; sabato; domenica; domani; dopodomani; ieri; fine settimana,
    weekend
  month: gennaio; febbraio; marzo; aprile; maggio; giugno; luglio; agosto; settembre; ottobre; novembre; dicembre
  time_of_day: mattina, mattino, mattinata; pomeriggio; sera; mezzogiorno
  colour: rosso; blu; azzurro; verde; nero; bianco; grigio; argento; giallo; marrone; rosa; viola; arancione; beige; oro
  size: piccolo; medio; grande
  period: mensile; annuale; settimanale; trimestrale
  room: singola; doppia, matrimoniale; suite
  fuel: diesel, gasolio; benzina; ibrida; gpl
  tier: base; premium; standard
  meal: colazione; pranzo; cena
  compass: nord; sud; est; ovest
entities:
  property: casa, villetta, villa, casetta, villino, casale; appartamento, bilocale, trilocale, attico, mansarda;
    monolocale; terreno; locale commerciale; box, garage
  account: conto corrente, quello corrente; risparmio, conto di risparmio, conto deposito, libretto, risparmi, deposito,
    conto risparmio; conto aziendale; conto titoli; conto cointestato; fondo pensione
  card: carta di debito, bancomat, quella di debito; carta di credito, quella di credito; prepagata
  loan: mutuo; prestito, prestito personale; fido; finanziamento auto
  vehicle: auto, macchina, automobile, vettura; moto, motorino, scooter; furgone; camion; barca; camper, roulotte; bici,
    bicicletta
  insurance: assicurazione auto, polizza auto, rc auto, assicurazione dell auto, assicurazione della macchina, polizza
    dell auto, rca, quella dell auto; assicurazione casa, polizza casa, assicurazione della casa, assicurazione sulla
    casa, polizza della casa, polizza sulla casa, quella della casa; assicurazione vita, polizza vita, sulla vita;
    assicurazione sanitaria, polizza sanitaria; assicurazione viaggio, polizza viaggio; polizza infortuni; assicurazione
    moto, polizza moto
  connection: internet, fibra, wifi, adsl; tv, televisione; fisso, linea fissa, telefono fisso; cellulare, mobile, sim,
    telefonino, linea mobile
  utility: gas; luce, elettricità, energia elettrica; acqua
  appliance: lavatrice; lavastoviglie; asciugatrice; frigorifero, frigo; congelatore; forno; microonde; caldaia;
    condizionatore, climatizzatore; aspirapolvere; piano cottura; scaldabagno
  device: portatile, laptop, computer, pc, notebook; tablet; stampante; smartphone; monitor; cuffie
  pet: cane, cucciolo, cagnolino; gatto, gattino; coniglio; cavallo
  travel: volo, aereo; hotel, albergo; auto a noleggio, noleggio auto; treno; pullman, autobus; traghetto; crociera

interjections: [oh, beh, allora, e, okay, sì, scusi, scusa, mi scusi, per favore, per cortesia, signore, signora, cioè,
  ecco, aspetti, aspetta, guardi, senta, quindi, grazie, mhm, ma, veramente, in realtà, va bene, insomma, ehi, mah, boh,
  dunque, scusate, un attimo, attenzione, signorina]

requests:
  - (qual|quale|quali) (è|era|sono|sarebbe|giorno|data|orario|numero|indirizzo|tipo|modello|preferisce|carta|conto|città|prodotto)
  - (per|in|da|a|di|con|) (quanti|quante|quanto|quanta|quale)
  - (per|a|in|di|da|) che (giorno|data|ora|orario|tipo|numero|nome|indirizzo|anno|modello|marca|taglia|colore|città|età|problema|cosa)
  - (per|da|) (quando|dove) (è|era|sei|ha|vuole|vorrebbe|desidera|preferisce|le|abita|si trova|sarebbe|parte|arriva|dobbiamo)
  - (come si chiama|come ti chiami|con chi|come vuole|come preferisce|come desidera|come posso|come mai|cosa è successo|per quando|da quando)
  - (mi|ci) (può|potrebbe|puoi|) (dare|dà|dai|darebbe|dire|dice|dici|direbbe|indica*|fornire|fornisce|conferma*|comunica*|ripete*|ricorda*|lascia*)
  - (può|potrebbe|puoi) (gentilmente|cortesemente|) (darmi|dirmi|indicarmi|fornirmi|confermar*|comunicarmi|ripeter*|ricordarmi|lasciarmi)
  - (mi dica|mi dia|mi indichi|mi confermi|mi fornisca|dimmi|dammi) (il|la|l|pure|per|quando|quanto)
  - (posso|potrei) (avere|chiederle|sapere)
  - (mi serve|mi servirebbe|ho bisogno|avrei bisogno) (il|la|l|del|della|dell|di sapere|anche)
  - (qual|quale|quali)
  - che (piano|tariffa|gusto|servizio|filiale|negozio|conto|carta|farmac*|metodo|importo|cifra|veicolo|auto|macchina|camera|posto|medico|film|zona|budget|errore|messaggio|ordine|articolo|prodotto|sintomi|misura|ore|fascia|mail|email|recapito)
  - quando (può|potrebbe|pensa|pensava|intende|verrebbe|viene|vuoi|preferirebbe|si è|lo ha|l ha|scade|sono iniziat*|hai)
  - dove (vive|abiti|risiede|devo|deve|lo|la|va|possiamo|posso|si è)
  - come (paga|pagherà|intende|vorrebbe|preferirebbe|fa di cognome|è successo)
  - a nome di chi
  - cosa (desidera|vuole|prende|le serve|vorrebbe|succede|non funziona|le porto|ha ordinato|vede)
  - (mi|ci) (sa|saprebbe|potresti|riesce a) (dire|dare|indicare|fornire|confermare)
  - (mi|ci) (detta|favorisce|passa|legge|fornirebbe|darebbe)
  - (le|ti) (chiedo|chiederei|devo chiedere) (il|la|l|di|gentilmente|cortesemente|un)
  - (mi occorre|mi occorrerebbe|mi servono|ci serve|mi manca|serve) (il|la|l|solo|anche|un) (suo|sua|numero|codice|data|indirizzo|nome)
  - (indichi|inserisca|digiti|comunichi|dica|fornisca|mi ripeta|mi ricordi|mi lasci|mi comunichi) (il suo|la sua|il numero|il codice|la data|un recapito)
  - che (genere|dimensione)
not_requests: [(il|la|i|le|del|della|nel|nella|al|alla|tale e) (quale|quali),
  (vedo|vediamo|controllo|verifico|so|dipende da|spiego) (quanto|quanti|quale|dove|quando),
  (per|in) quanto (riguarda|concerne), quanto prima, (tutto|tutti) quant*]
yes_no_questions:
  - (ha|hai|avete) (già|mai|per caso|) (provato|avuto|riavviato|ricevuto|fatto|preso|usato|pagato|notato|controllato|verificato|qualche|delle|dei|un|una|allergie|febbre|bisogno)
  - (vuole|vuoi|desidera|preferisce|vorrebbe|prende|fuma|assume|conosce|gradisce)
  - (le|ti) (va bene|andrebbe|interessa|serve|fa male)
  - è (già|mai|la prima|corretto|giusto|urgente|allergic*|lei)
  - ci sono (stati|altri|feriti)
  - (paga|pagherà|pagherebbe) (con|in)
  - (preferirebbe|desidererebbe|gradirebbe|preferisci|desideri)
  - (lo|la) (vuole|preferisce|desidera) (con|per|in|da)
  - (è|sei) (cliente|già cliente|il titolare|l intestatari*)
  - (ha|hai) (già|) (spento|cambiato|contattato|parlato|subito|animali|bagagli|preferenze)
  - (può|potrebbe|potete) (cambiare|spostare|controllare|guardare|aggiungere|includere)
openings_of_questions: [qualche, eventuali, per caso]
not_yes_no_questions: [(se|non|che|come|quando) (vuole|desidera|preferisce)]
purposes: [per (poter|verificare|controllare|cercare|procedere|sicurezza|inviarle), così (posso|controllo|verifico|le), in modo (da|che)]
not_purposes: [per (verificare|controllare) (cosa|che cosa)]
statement_starts: [perfetto, benissimo, d'accordo, grazie, capisco, ho capito, ottimo, un (attimo|momento), vedo,
  mi dispiace, le (invio|mando|confermo), abbiamo, ho (trovato|prenotato|segnato),
  (con calma|faccia pure|lo trova|la trova)]
not_statement_starts: [è d'accordo]
topic_starts: [per (il|la|l|quanto riguarda), e (il|la|l|per), riguardo]
nudges: [e (il|la|l), per (favore|cortesia), (il|la) (suo|sua)]
pleas: [per (favore|cortesia|piacere), gentilmente, cortesemente]
figure_aspects: {day: [giorno], time: [ora], count: [quante, coperti]}
worded_details: [nome, cognome, nome utente, email, indirizzo, password, codice di errore, luogo di nascita]
common_details: [nome, indirizzo, cognome, numero di prenotazione]
alternatives: [o, oppure]
destinations: [(a|in|per|verso|su) (quale|che|dove)]
origins: [da (dove|quale|che), dal, dalla]
agreements: [ce l ho, eccolo, certamente, sì ce l ho, eccola, credo di sì, come no]
pointers: [questo, questa, quello, quella, lo, lì, ne, così]
anything_else: [(ulterior*|altra|altro|altre|ancora) (assistenza|aiuto|informazion*|domand*|richiest*),
  (qualcosa|niente|in|per|con|serve|desidera|fare|di|ci è) altro,
  (altre|ulteriori|altra) (domande|richieste|informazioni|cosa|domanda), è tutto, ancora (qualcosa|utile),
  ulteriormente, (altro|altre) (in cui|che posso|da chiedere|esigenze|necessità|dubbi),
  (qualche|qualcosa|alcun) (altra|altro|d altro|dubbio|domanda), (bisogno|necessità) (di|d) altro, (basta|a posto) così,
  nient altro, anything else]
help_offers:
  - (come|in cosa|in che cosa|in che modo) (la|ti|le|vi|) (posso|possiamo) (aiutar*|esser* utile|esser* d aiuto|assister*)
  - (cosa|che cosa) posso fare per
  - come (la|ti|vi) aiuto
  - (qual è|mi dica|mi indichi) il motivo della (sua|) (chiamata|telefonata)
  - di (cosa|che cosa) (ha|hai) bisogno (oggi|)
  - (come|in cosa) (posso|possiamo) (essere|rendermi) (utile|d aiuto|di aiuto)
not_help_offers:
  - come posso aiutar* (con|ancora|ulteriormente|in merito)
routine_questions: [è (corretto|giusto|esatto), va bene così, le va bene così, d'accordo, è ancora (lì|in linea),
  mi sente, come sta, lo spelling, compitare, può ripeterlo,
  (posso|possiamo|vuole|desidera) (procedere|continuare|proseguire|andare avanti),
  (procedo|procediamo|continuiamo|proseguiamo|andiamo avanti), è (pronto|pronta) (a|per), come si scrive,
  (mi segue|è chiaro|tutto chiaro|mi spiego), (funziona|va|e) (adesso|ora)]
offers_to_act: [(vuole|desidera) che (le|glielo|lo|la)]
read_backs: [è (corretto|giusto|esatto), per confermare, le confermo, ricapitol*, ha detto, ho capito bene, ripeto,
  quindi (è|sono), (confermo|riepilog*|rileggo|le rileggo), se ho capito, mi conferma che, dico bene]
question_tags: [giusto, vero, corretto, esatto, "no", sì, quindi]
not_read_backs:
  - per confermare (la sua identità|mi serve|ho bisogno|mi dice|mi dà)
repeat_requests:
  - (ripeter*|ripeta|ripete|ripeti|come ha detto|cosa ha detto|come dice|come scusi|scusi come|qual era la domanda|cosa intende|in che senso|il mio cosa|più piano|più lentamente|più forte)
  - non (la|ti|l|) (ho|) (capito|sentito|sentita|sento|capisco)
  - (si sente male|è caduta la linea|è saltata|va a scatti|linea è disturbata)
  - (cosa|che cosa|che) (mi ha chiesto|ha chiesto|hai detto|diceva|le serviva|voleva sapere|mi chiedeva)
  - come (hai detto|diceva)
  - (ero|mi sono) distratt*
  - non (stavo ascoltando|ho afferrato|si sente bene|si è sentito)
  - (la|ti) sento (male|malissimo|a scatti|a tratti|lontan*|poco|piano)
  - (me lo|lo) (ridice|ridica|può ridire|richiede)
  - (la mia|il|la) cosa scusi
  - la mia cosa
  - (non|poco) (prende|campo)
  - (è andata via|è sparita) la voce
  - dove eravamo
likewise: [anche, pure, uguale, idem, stess*, neanche]
already_answered: [(gliel|glielo|gliela|te l|l|le|lo|la|ve l) ho (già|appena) (detto|detta|dato|data|fornit*|comunicat*|dettat*|indicat*),
  ho (già|appena) (detto|dato|risposto|fornito), come (le|ti|) (ho|avevo) (già|appena|) detto, come (le|) dicevo,
  (me l|me lo|me la|mi) (ha|hai) (già|appena) chiest*, (le|glielo|te lo) ripeto, (è|siamo|sono) sempre,
  (seconda|terza|quarta) volta che, per la (seconda|terza|quarta) volta, quante volte]
not_repeat_requests: [non capisco perché, (devo|dovrei|farmi|fa|glielo) ripeter*]
puzzlement: [scusi, scusa, come, cosa, prego, che, che cosa, quale, mi scusi]
puzzled_echoes: [cosa, come, scusi, quale, intende, ha detto, dice]
mishearings: [non (la|l|) ho (capito|sentito|sentita), si sente male, disturbata, ripeter*, ripete, spelling,
  quello (giusto|corretto), (la|ti) sento (male|a scatti|a tratti), (è saltata|è andata via) la (voce|linea),
  non (si è sentito|ho afferrato|sono riuscit* a sentire), mi è sfuggit*]
setbacks: [al completo, esaurit*, occupat*, è pieno, rifiutat*, incompleto, chiusi,
  non (è|) (più|) (disponibile|valido|possibile|trovo|risulta|corrisponde|abbiamo|riesco a trovare|ci è),
  non (mi|) (compare|esce|appare|esiste|ho trovato|lo trovo|la trovo|combacia), (manca|mancano) (una|due) cifr*,
  (nessuna|nessun) (disponibilità|risultato|riscontro|posto), (siamo|è) (pieni|tutto prenotato|già preso), non valid*,
  (provi|riprovi) (con|ora|adesso|di nuovo|a|l), (ora|adesso) (prema|provi|colleghi|stacchi), è scadut*]
regrets: [purtroppo, sfortunatamente]
new_tasks: [anche, inoltre, (altro|altra), second*, invece, piuttosto, cambiare, e (un|una), pure, poi]
one_more: [altro, altra, altri, altre, ancora, di nuovo]
another_one:
  - (altro|altra|secondo|seconda) (conto|ordine|carta|prenotazione|bolletta|fattura|persona|numero|indirizzo|polizza|bonifico|appuntamento|linea)
  - dato ... sbagliat*
  - (ricominciamo|ricominciare|da capo|ho traslocato|ho cambiato)
other_people:
  - (per|e|anche) (mia|mio) (moglie|marito|figlio|figlia|madre|padre|fratello|sorella)
  - altra persona
  - (mia|mio) (moglie|marito|figlio|figlia|madre|padre) (anche|vuole|vorrebbe|ha bisogno)

spelling_requests: [spelling, compitar*, come si scrive, lettera per lettera]
spelling_words: [come, trattino, punto, barra, doppia, chiocciola, ancona, bologna, bari, como, domodossola, empoli, firenze, genova, hotel, imola, kappa, livorno,
  milano, napoli, otranto, palermo, padova, quarto, roma, savona, torino, udine, venezia, verona, zara, bi, effe, gi, acca, elle, emme, enne, pi, erre, esse, vu, zeta]
saying_again: [ripeto, di nuovo, ancora una volta, cioè, le confermo, nuovamente]

greetings: [buongiorno, buon giorno, buonasera, buona sera, buon pomeriggio, salve, ciao, pronto, buondì]
not_greetings: [(è|sarà|già|quasi|sono) pronto]
welcomes: [benvenut* (a|al|alla|allo|all|in|da|nel|nella|su), le (diamo|do) il benvenuto,
  (questa|la) (chiamata|telefonata) (potrebbe|può|sarà|verrà|viene) ... registrata, bentornat*,
  (ha|hai|avete) (chiamato|raggiunto|contattato) (il servizio|l assistenza|lo studio), (è|siete) in linea con,
  benvenut* (sono|mi chiamo|come)]
not_welcomes:
  - (è|sempre|sarà|siete|sono) (il|la|i|) benvenut*
thanks_for_calling:
  - grazie (per|di) (aver|averci) (chiamato|contattato|scelto)
  - grazie (per la|della) (sua|) (chiamata|telefonata)
  - (la|ti|vi) (ringrazio|ringraziamo) (per|di) (aver|averci) (chiamato|contattato|scelto)
  - grazie (per|di) (avere chiamato|la sua chiamata|essersi rivolt*)
not_thanks_for_calling:
  - grazie (per|di) (aver|averci) chiamato (subito|per avvisar*)
introductions: [mi chiamo, il mio nome è, (sta parlando|parla) con, le risponde,
  sono ... (assistente|operatore|operatrice) (virtuale|digitale|automatic*),
  sono ... (il suo|la sua|il tuo|la tua|l) (assistente|consulente|operatore|operatrice), (stai parlando|parli) con,
  (le|ti) parla]
not_introductions: [(se|quando) parla con,
  (le ricordo che|ricordi che|per qualsiasi cosa|ripeto) (mi chiamo|il mio nome è), (le|ti) risponde (un|una|il|la)]
namings: [sono, qui è, risponde, mi chiamo, parla, qui, parla con, nome è]
namings_after: [al telefono, al suo servizio]
name_links: [di, del, della, dell, da, dal, il, la, e, come, in, l]
identity_questions: [con chi, chi (parla|è|sei|mi parla), come (si chiama|ti chiami), (suo|tuo) nome,
  (quale|che) (azienda|società|ufficio|reparto), da dove chiama,
  (è|sei|parlo con) (un|una) (robot|persona|macchina|operatore|registrazione),
  chi (è lei|mi risponde|sta parlando|ha detto di essere), come (ha detto che si chiama|si chiamava),
  (parlo|sto parlando) con (il|la|l|lo) ... (banca|studio|negozio|farmacia|assistenza|hotel|ristorante|ufficio),
  di chi (devo|posso) chiedere, (lei|tu) (chi è|chi sei), (ho chiamato|è) il numero giusto]
quotations:
  - (dice|dirà|dica|sentirà|ci è scritto|compare|messaggio di)
transfers:
  - (le|ti|la) passo (subito|ora|) (il|la|l|un|una|a|al|alla|all|ai|i)
  - (la|ti) (trasferisco|metto in contatto|metto in comunicazione|collego|inoltro)
  - (trasferirla|passarle|passarla|metterla in contatto|trasferisco la chiamata|inoltro la chiamata|trasferire la chiamata|trasferisco la sua chiamata)
  - (collega|responsabile) ... (risponderà|aiuterà|seguirà)
  - (la|ti|le) (sto trasferendo|sto passando|trasferirò|passerò|giro|faccio parlare con)
  - (giro|passo|inoltrare|passare) la (sua|) chiamata
  - (verrà|sarà|è stat*) (trasferit*|mess* in contatto)
  - (collega|assistente) mi ha (passato|detto|spiegato|girato|riferito|trasferito)
  - (chiamo|cerco) (il|un|la|una) (mio|mia|) (responsabile|collega|supervisore|tecnico)
  - le passo (l|il|la) ... (ufficio|reparto|assistenza|amministrazione)
not_transfers:
  - (le|ti) passo (il|la|l|un|una) (numero|codice|link|indirizzo|riferimento|tariffa|offerta)
handovers: [(le|ti) passo (mia|mio), sono (la|il|sua|suo) (moglie|marito|figlio|figlia), (gliela|glielo) passo]
still_here: [sono (ancora|sempre|) (qui|qua|in linea), eccomi, la sento, per (l attesa|aver atteso|la pazienza),
  caduta la linea, (rieccomi|ci sono ancora|sì ci sono), (scusi|mi scuso per|perdoni) l attesa]
not_still_here: [sono qui per]
sign_offs: [se ha bisogno, per qualsiasi, è stato un piacere, si figuri, grazie a lei, a disposizione,
  (se ha|per) (altre|ulteriori) (domande|informazioni|necessità),
  (non esiti|la aspettiamo|ti aspettiamo|chieda di|ha parlato con|buon viaggio|breve sondaggio|di nulla)]
wrap_ups: [è tutto, niente altro, no grazie, arrivederci, grazie mille, a posto, basta così, (va bene|bene) così,
  (gentilissim*|tutto chiaro|nulla altro|la ringrazio)]
help_wanted: [(una|altra) (domanda|cosa|informazione), bisogno di aiuto, può aiutarmi, un problema,
  (un altra|ancora una) (cosa|richiesta), (ricominciamo|menu principale), mi può aiutare]

hellos: [pronto, ehi, ehilà, prontoo, hey]
not_hellos: [(è|sarà|già|quasi|sono|non|era|essere|tutto) pronto, pronto (soccorso|intervento|per)]
call_outs: [pronto, ehilà]
greetings_back: [buongiorno, buonasera, salve, mi chiamo, eccomi]
presence_checks:
  - (è|sei|siete) (ancora|sempre) (lì|là|in linea|al telefono|con me|qui)
  - (è in linea|ci è ancora|ci sei|ci siete|lei ci è)
  - ci è (ancora|) (qualcuno|nessuno) (in linea|lì|)
  - mi (sente|senti|sentite|sta ascoltando|sta sentendo) (ancora|)
  - (riesce a|riesci a|può) sentirmi
  - (è caduta la linea|ha riattaccato|ha messo giù|non sento più niente|non sento più nulla|non la sento più|siamo ancora in linea)
  - (è|sei|siete) (ancora|sempre) (collegat*|dall altra parte|all ascolto)
  - ci (sei|siete) ancora
  - mi (sente|senti) qualcuno
  - qualcuno mi (sente|ascolta)
  - mi (stai|state) (ascoltando|sentendo)
  - (riuscite|riesce|riesci) (ancora|) a sentirmi
  - non (la|ti|vi) sento più
  - non (si sente|sento) (più|) (niente|nulla)
  - (credo|mi sa|forse|temo) (che|) (sia|è) caduta la linea
  - (è caduta|si è interrotta) la (chiamata|comunicazione|telefonata)
  - hai (riattaccato|messo giù)
  - si è (dimenticat*|scordat*) di me
  - (ha|hai) riagganciato
  - siamo ancora collegat*
curt_checks: [(è|sei) (lì|là|sparit*|andat* via), ci è, ancora (lì|in linea), (dove è|dove sei) finit*, è caduta,
  qualcuno (in linea|), nessuno in linea]
not_presence_checks:
  - (non|se|sempre) ci è (qualcuno|nessuno)
  - (pacco|addebito|errore|problema|non) (è|ci è) ancora
  - ci è ancora (il|la|un|una|l|posto|tempo|disponibilità)
  - mi sente (adesso|ora|meglio)
  - prima è caduta la linea
  - (ieri|perché|poco fa|prima mi) è caduta la linea
  - (collega|operatore|prima|ieri) (mi|) ha (riattaccato|riagganciato|messo giù)
sound_checks: [mi (sente|senti|sentite), (riesce a|può) sentirmi]
check_tails: [ancora, o no, lei, per caso, vero, bene, o cosa]
literal_tails: [il, la, che, in, a, domani, oggi, di, per, fino, disponibile, con, alle, nel, un, una, lo, sabato,
  quando, se, al, da, tutto, le, i]
reported_speech:
  - (dicono|dicevano|gridato|gridavo|chiedono|mi diceva|dicendo)

rejects_next: [non, invece (di|del|della|che), anziché, al posto (di|del|della), non ho (detto|chiesto),
  non (è|sono|era|siamo), mica, mai (detto|chiesto)]
rejects_last: ["no"]
not_rejects_last:
  - no (è|sono|era|grazie|guardi|scusi|aspetti|io|ho|non|no|il|la)
not_rejects_next:
  - non (ho avuto|ne|so|posso|credo|mi|lo|ancora|più|prima|ci)
  - non (importa|fa niente|si preoccupi|ricordo|sono sicur*|capisco|funziona|va|arriva|è arrivat*|riesco|sapevo|ho capito)
correction_cues:
  - (ho detto|avevo detto|intendevo|volevo dire|ho chiesto|avevo chiesto|avevo ordinato|mi correggo|ho sbagliato|mi sono sbagliat*|si sbaglia|ha sbagliato|ha capito male|anzi)
  - (è sbagliat*|non è corretto|non è giusto|non è esatto|ci è un errore)
  - (dovrebbe|deve) essere
  - (facciamo|faccia|metta|lo cambi|la cambi)
  - (si confonde|si è confus*|mi sono confus*|ha scritto male|ha segnato male|ha sentito male|hai capito male|al contrario|il contrario|ha invertito|si scrive|quello giusto è|quella giusta è|corregga|correzione|rettifico|intendo|voglio dire|ho ordinato|avevo prenotato)
  - (dovrebbero|devono) essere
not_correction_cues: [come (le|) ho detto, (che|quando|perché) (ho ordinato|ho chiesto|avevo ordinato|avevo prenotato),
  come (facciamo|faccio)]
restatements: [ho detto, avevo detto, intendevo, volevo dire, (ho|avevo) chiesto, si scrive, (dovrebbe|deve) essere,
  intendo, anzi, dovrebbero essere]
not_restatements: [come (le|ti) (ho|avevo) detto]
second_thoughts: [in realtà, veramente, meglio, piuttosto, anzi, ripensandoci, invece]
preambles: [(solo|) una cosa, prima di (continuare|procedere|andare avanti), scusi se la interrompo]
mix_ups:
  - (credo|penso|mi sa) (che|) ci (sia|è) (stato|) un (piccolo|) (errore|malinteso|equivoco)
  - ci è (stato|) un (piccolo|) (errore|malinteso|equivoco)
  - (una|piccola) (correzione|precisazione)
  - qualcosa non (torna|va)
denials_of_fact: ["no", non proprio, non esattamente, sbagliato, macché, quasi,
  non è (così|corretto|giusto|esatto|quello|quella), nossignore, è sbagliato, non (quello|quella)]
plain_noes: [no (grazie|va bene|è tutto|niente|nessun problema|a posto|basta|non),
  no (nessuno|nessuna|mai|nulla|per ora|per il momento|si figuri|tutto a posto|tutto bene), oh no, no (sei|è) sicur*]
soft_cues: [in realtà, veramente, scusi, è, sono, siamo, era, aspetti, meglio,
  (mi chiamo|il mio nome è|il cognome è|aspetta|attenzione|scusa|voglio|mi serve|anzi|sarebbe|sarebbero)]
links: [ma, bensì, è, sono, siamo, era, il, la, l, lo, un, una, a, in, di, per, con, al, alle, mi chiamo,
  il (mio|) (nome|cognome) è, abito (a|in), vado a, voglio, volevo, quello, quella, signor, signora, io, però, sarebbe,
  sarebbero, erano, mi serve, vorrei, da, dal, nel, ad, le, i, gli, dottor, dottoressa, veramente, mia, mio, ho,
  abbiamo, è stato, finisce con, solo, del, della, dello, dell, numero, abitiamo (a|in|al)]
addressings: [(grazie|buongiorno|buonasera|salve|ciao|benvenut*), signor, signora, signorina, dottor, dottore,
  dottoressa, nome (è|di)]
own_namings: [mi chiamo, (nome|cognome) è, sono, è, veramente, in realtà]
assertions: [(è|era|sono|erano), (il mio|la mia) ... (è|era), (io|) (voglio|volevo|vorrei|abito|ho chiesto|ho ordinato),
  mi serve, (vado|andiamo|parto|partiamo) (a|da), si tratta di]
protests:
  - (io|) non ho (mai|) (detto|chiesto|ordinato|prenotato)
  - (le|ti|io) (ho|avevo) (detto|chiesto)
  - (è sbagliat*|non è corretto|non è giusto|non è così|non è esatto)
  - (si sbaglia|ha sbagliato|si confonde|ha capito male|hai capito male|ha invertito|al contrario)
  - è (il|la|l) ... sbagliat*
not_protests: [come (le|ti) (ho|avevo) detto]
further_wishes: [anche, inoltre, pure, (altro|altra), in più, e (un|una|due|tre|il|la|poi), o, oppure]
concessions: [ma (va bene|okay|pazienza|d accordo),
  (preferirei|se possibile|se si può|di solito|l ultima volta|pensavo|credevo), sempre]
affirmations: [sì, certo, esatto, giusto, corretto, va bene, bene, benissimo, perfetto, d'accordo, okay, grazie, ottimo]
not_affirmations: [si (scrive|sbaglia|chiama|tratta|confonde)]
directions: [da, dal, dalla, a, al, verso]
name_tails: [con ..., per favore, ho detto]
acceptances: [scus*, mi (dispiace|perdoni), chiedo scusa, (errore|colpa) (mio|mia), mio errore, (ha|hai) ragione,
  capito, annotato, segnato, prendo nota, ricevuto, d'accordo, certo, certamente, nessun problema,
  grazie (per la|della) (correzione|precisazione), correggo, modifico, cambio subito, aggiorno,
  (avevo|ho) (capito|scritto|segnato|sentito) male, (sistemo|rettifico|provvedo) (subito|),
  grazie (per|di) (avermi corrett*|averlo precisato|avermelo detto),
  (ops|è vero|in effetti|capisco|senz altro|perdoni|pardon|ho sbagliato|mia svista|mi sono confus*|mi sono sbagliat*|non ci è problema|preso nota)]
not_acceptances: [(un|di) certo (numero|punto|tempo), scus* (per|) l attesa]
changes_made:
  - (ho|già|stato|stata) (corrett*|cambiat*|aggiornat*|modificat*|spostat*)
  - (lo|la) (correggo|cambio|modifico)
  - correggo
  - (sistemato|rettificato|modificato|aggiornato|modifica fatta|modifica effettuata)
  - (faccio|fatto) (la|il) (modifica|correzione|cambio)
undoings:
  - (cambi*|modific*|corregg*|corrett*|spost*) ... (da|dal|dalle|dalla)
  - (tolgo|tolt*|elimin*|cancell*|annull*|rimuov*|rimoss*|sostitu*|dimentichi)
  - (avevo|avevamo) (scritto|segnato|capito|messo|sentito|inserito|)
  - era (un errore|sbagliat*|un mio errore)

additions: [anche, inoltre, pure, neanche, nemmeno, (altro|altra), già che, a proposito, in più, poi, in realtà, invece,
  (chiedere|sapere|domanda|informazioni) (su|sul|sulla|del|della|per), mi interessa, preventivo per, vorrei, volevo,
  ho bisogno, (visto che|dato che) (ci sono|ci siamo|la sento),
  (prima che mi dimentichi|dimenticavo|ne approfitto|tra l altro|oltre|stessa cosa|lo stesso),
  (ho|abbiamo|avrei) (un|una), (avete|fate|assicurate|coprite|vendete),
  (sto|stavo|stiamo) (pensando|valutando|cercando), mi (piacerebbe|servirebbe|serve|interesserebbe), o (magari|forse),
  ci (è|sarebbe) (un|una|il|la), (andrebbe|va) bene anche, in alternativa]
troubles:
  - (ha bisogno|non funziona|non si accende|non va|si è rott*|è rott*|è guast*|ha lo stesso|perde|scade)
  - (fa rumore|non ha|sta per|gocciola|cade|è lent*)
what_abouts: [e (il|la|l|per|sul|sulla|del|della|quanto|quello|quella|nel), che mi dice, per quanto riguarda, quanto,
  e (se|con|i|le|lo|un|una|invece|riguardo|sull|nella|dell), (cosa|che) mi dice, riguardo (a|al|alla|all)]
figure_questions: [quanto, quanti, (saldo|prezzo|costa|costerebbe|viene)]
pairings: [e]
in_passing: [(pagare|pago|pagato|pagherò) con, abitav* in, prima, venduto, tamponat* da, davanti, dietro, accanto,
  senza, chiamo (dal|da), (pag*|addebit*) ... (con|su|sul|sulla|dal|dalla), (avevo|avevamo|lasciato|chiuso|disdetto),
  (usando|uso|usato), non (ho|voglio|uso|mi serve) (più|), (a differenza|tranne|eccetto|lasci stare)]
in_passing_after: [funziona bene, va bene, è a posto, mi ha (tamponato|urtato|colpito),
  (funziona|va) (benissimo|perfettamente|normalmente|regolarmente), può aspettare,
  l (ho|abbiamo) (vendut*|chius*|disdett*), resta (così|come)]
moves: [trasferi*, giroconto, bonifico, (spostare|sposti|girare|versare|passare) ... (dal|al|sul|dalla|sulla),
  (dal|dalla) ... (al|sul|sulla) (conto|mio|libretto|carta|prepagata),
  (spost*|gir*|vers*|pass*|mett*) ... ... (sul|al|nel) (conto|libretto|deposito|risparmio)]
dismissals: [chiamo solo per, ma (quello|quella) (va bene|è a posto), un altra volta]
other_things: [altr*, anche]
pick_ups: [entramb*, (tutti|tutte) e due, uno alla volta, una alla volta, separatamente,
  (quale|da quale) (dei|delle|vuole|preferisce|prima|iniziamo), l (altro|altra), (il|la) second*,
  anche (quello|quella|questo|questa), (poi|dopo) (vediamo|passiamo|guardiamo),
  (iniziamo|cominciamo|partiamo) (da|dal|dalla|con),
  (una cosa alla volta|uno per volta|una per volta|ciascun*|ognun*|con ordine), (intende|si riferisce) ... (o|oppure),
  (poi|dopo|subito dopo) (ci occupiamo|controllo|passo|vedo|facciamo), ci (arrivo|arriviamo|torniamo)]
second_answers: [su (quello|quella), lì (ha|ci), (lo|la) (aggiungo|controllo|blocco|includo), (lì|là) ci sono,
  (quello|quella) (ha|costa|viene|è a), anche (quello|quella) (si può|possiamo)]
yeses_and_noes: [sì, "no", certo, certamente, purtroppo no, temo di no]
