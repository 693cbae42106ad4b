# Italian. The keys are those of en.yaml.
spelling:
  ordinals: primo=uno
  ordinal_endings: º
  endings: a e i o

currency: euro; eur; dollari; sterline; franchi
cents: centesim*
percent: per cento
and: e
range: a; al; alla; fino a
unit:
  minute: minuto; minuti; min
  hour: ora; ore
  day: giorno; giorni; notte; notti
  week: settimana; settimane
  month: mese; mesi
  year: anno; anni
period:
  30: mezz ora; mezzora
  60: un ora
  90: un ora e mezza
  1440: un giorno
  10080: una settimana
  43200: un mese
  518400: un anno
at: {clock: alle; dalle; ore, "": le; delle}
oclock: in punto
half_of_day: {am: (di|del|della) (mattina|mattino), pm: (di|del|della) (pomeriggio|sera)}
named_time: {720: mezzogiorno, 750: mezzogiorno e (mezza|mezzo), 0: mezzanotte, 780: all una, 810: una e mezza}
fraction_after: {30: e (mezza|mezzo), 15: e un quarto, 45: e tre quarti, -15: meno un quarto}
fraction_before: {-15: un quarto alle}
after_hour: {1: e, -1: meno}
month: {1: gennaio, 2: febbraio, 3: marzo, 4: aprile, 5: maggio, 6: giugno, 7: luglio, 8: agosto, 9: settembre,
  10: ottobre, 11: novembre, 12: dicembre}
date_link: di; del
day_number: il; giorno
weekday: {0: lunedì; lun, 1: martedì, 2: mercoledì, 3: giovedì, 4: venerdì; ven, 5: sabato; sab, 6: domenica; domeniche,
  56: fine settimana; weekend, "01234": giorni feriali, "0123456": tutti i giorni}
days_ahead: {0: oggi; stasera; stamattina, 1: domani; domattina, 2: dopodomani, -1: ieri, -2: altro ieri}
vague_date: (prossima|questa|scorsa) settimana; settimana (prossima|scorsa); (prossimo|questo) mese; mese prossimo;
  (fine|inizio|metà) mese; prima possibile; più presto; natale; pasqua; qualsiasi giorno; giorno dopo
bound: prima; dopo; entro; verso; tra; fino; circa; al massimo; almeno; meno di; più di
letter: {a: ancona, b: bi; bologna, c: como, d: domodossola, e: empoli, f: effe; firenze, g: gi; genova, h: acca; hotel,
  i: imola, k: kappa; cappa, l: elle; livorno, m: emme; milano, n: enne; napoli, o: otranto, p: pi; palermo; padova,
  q: cu, r: erre; roma, s: esse; savona, t: torino, u: udine, v: vu; venezia, w: doppia vu, x: ics, y: ipsilon, z: zeta}
as_in: di; come
code_link: trattino; barra; poi; punto
code_noun: numero; codice; riferimento; telefono; chiami; chiamare; pratica; termina con

contrast: ma; però; tuttavia; purtroppo; perché; quindi
negation: vietat*; non; mai; niente; nulla; nessun; nessuna; nessuno; senza; né
not_negation: non (si preoccupi|ci è problema); nessun problema
condition: se; quando; appena (sarà|il|la|avrò|riceviamo); non appena; una volta; finché; prima (di|che)
unreal: sarà; saranno; verrà; verranno; viene; vengono; sarebbe; può; posso; possiamo; potrebbe; deve; essere; vuole;
  desidera; provato; sia; venga; normalmente; automaticamente; sempre; solo
not_unreal: posso conferma*
personal: suo; sua; suoi; sue; tuo; tua
example: (per|ad) esempio
plain: costa; costano; costo; prezz*; tariffa; attualmente; certo; certamente; totale; ogni; client*; secondo; offr*;
  inoltre; completamente; sempre; tutti; tutte; entro; oggi; quanto; viene

helping_verb: ho; abbiamo; ha; è; sono; stato; stata; stati; state; risulta; tutto; già
first_person: ho
done:
  book: prenotat*; fissat*; riservat*; creat*; programmat*; ordinat*; iscritt*; aperto (un|una|la)
  confirm: confermat*
  cancel: annullat*; cancellat*; disdett*; eliminat*; revocat*
  change: modificat*; cambiat*; aggiornat*; spostat*; riprogrammat*; bloccat*; sbloccat*; aggiunt*; rimoss*; attivat*;
    disattivat*; rinnovat*; prolungat*; sospes*; reimpostat*; applicat*; anticipat*; posticipat*
  charge: addebitat*; pagat*; saldat*
  refund: rimborsat*; accreditat*; riaccreditat*; stornat*; restituit*
  send: inviat*; mandat*; spedit*; inoltrat*; reinviat*
  of_thing: registrat*; inserit*; segnat*
  any: fatto; effettuat*; eseguit*; completat*; elaborat*; emess*; dispost*; avviat*; salvat*; sistemat*; trasferit*
not_done: tutto prenotato; (la|della|una) disdetta; confermato (la sua identità|che); identità (è|) confermata
did: {any: (andato|andata) a buon fine; tutto a posto}
thing:
  book: appuntamento; prenotazione; tavolo; ordine; visita
  cancel: cancellazione; annullamento; disdetta
  change: modifica; cambio
  charge: pagamento; addebito; bonifico
  refund: rimborso; accredito; buono
message: email; mail; sms; messaggio; link; conferma; fattura; ricevuta; modulo; whatsapp
failure: purtroppo; mi (dispiace|spiace); errore; problema; fallit*; rifiutat*; non (sono|è) (riuscit*|stato possibile)
not_failure: nessun problema
earlier: già stato; già stata; ieri; scorso; scorsa; fa; vedo che; risulta; in precedenza
still: ancora; resta; rimane; attuale; attualmente
automatic: automatic*; riceve*; viene inviat*
provisional: richiesta; attesa; sospeso; verifica; revisione; provvisori*

act:
  book: prenot*; fiss*; riserv*; ordinare; ordini; iscriv*; segni
  cancel: annull*; cancell*; disd*; elimin*; chiud*; recedere; togl*; non (posso|potrò) venire;
    non (mi serve|lo voglio|la voglio|voglio) più
  change: cambi*; modific*; spost*; aggiorn*; blocc*; aggiung*; rinnov*; passare; passi; attiv*; anticip*; posticip*;
    prolung*
  charge: pagare; pago; paghi; pagarl*; addebit*; saldare; acquist*; compr*; bonifico; ricaric*
  refund: rimbors*; soldi indietro
  send: invi*; mand*; sped*
not_act: annullat*; cancellat*; prenotat*; (mia|la|una|sua) prenotazione; cambiat*; spostat*; inviat*; spedit*; compres*
wish: per (favore|cortesia|piacere); vorrei; voglio; volevo; ho bisogno; mi serve; (può|potrebbe|puoi|potete); posso;
  preferisco; prendo; facciamo; mi (dia|metta); (nuovo|nuova); devo
inquiry: dov è; dove;
  quanto; cosa (succede|succederebbe); che succede; se (annullo|cancello|disdico|cambio|sposto|volessi|dovessi|io);
  come (funziona|si); pensando; valutando; forse; magari; sapere; chiedere; capire; ci (è|sono)
  (una|un|dei|delle|costi|penali);
  quando; qual; quali; informazion*
"yes": sì; va bene; certo; certamente; d accordo; okay; perfetto; esatto; proceda; procedi; confermo; faccia pure;
  vada; benissimo; giusto; ottimo
not_yes: non va bene; si (può|paga|tratta)
hesitation: magari (più|un altra);
  aspetti; aspetta; un (attimo|momento); non ancora; ci (penso|devo pensare); pensarci; parlarne; richiamo;
  meglio di no; lasci (stare|perdere|così); no grazie; troppo caro; per (ora|adesso) no; non faccia (niente|nulla)
refusal: "no"
proposal: vuole; desidera; vuoi; (le|ti) va; preferisce; conferma; procedo; posso; va bene; quale; d accordo
correction: scusi; scusa; "no"; non; anzi; volevo dire; cioè; meglio; sbagliat*; in realtà; aspetti
heads: persone; adulti; coperti; ospiti
heads_before: tavolo per; siamo; siamo in; saremo; saremo in
plus: più; e (io|mia|mio)
share: {half: metà; doppio; entramb*}
in_full: tutto; tutta; intero; intera; totale; saldo; saldare

arithmetic: ancora;
  totale; tutto; insieme; entramb*; più; meno; differenza; rest*; riman*; ciascun*; ogni; per; complessiv*;
  inclus*; aggiuntiv*; risparmi*; sconto; metà; con; rimbors*
roughly: circa; quasi; intorno; più o meno
early: prima; anticipo; arrivare; arrivi
exception: tranne; eccetto; festiv*
phone: telefono; chiami; chiamare; verde
policy: politica; garanzia; garanti*; diritto a*; per legge; regolamento
sweeping: tutti i (clienti|pazienti|nostri|soci|piani); tutti gli ordini; per tutti; illimitat*; a vita; sempre;
  in qualsiasi momento; senza limiti
free: gratis; gratuit*; senza (costi|spese|penali|penale|supplemento); nessun (costo|addebito); nessuna (penale|spesa);
  non costa (nulla|niente); inclus*; compres*; omaggio
free_with_condition: altrimenti; dopo; meno di; entro; almeno
offer: offriamo; accettiamo; copriamo; consegniamo; (è|sono) (copert*|ammess*|consentit*); copre
opening: {open: apert*; apriamo; apre; orari*; chiudiamo alle; chiude alle, closed: chius*}
observation: vedo che; dal sistema risulta
state:
  shipped: spedit*; in viaggio; in consegna; è partito
  delivered: consegnat*
  approved: approvat*
  available: in magazzino
  ready: è (pronto|pronta)
  punctual: in orario; puntuale
  active: è (ancora|) (attiva|attivo); è ancora (valida|valido)
and_a_half: e (mezza|mezzo)
last_digits: (termina|finisce) (con|in|per)
prohibition: mai; non (dare|dire|inventare|parlare|offrire)
price_word: costa; costano; prezzo
measure: {kg: kg; chili; chilogrammi, gb: gb; giga; gigabyte, km: km; chilometri, mbps: mbps; mega, point: punti}
permit: ammess*; accett*; consentit*; copre; copert*; possibile; rimborsabil*
or: o; e; né
guarantee: garanzia
in_an_email: chiocciola
