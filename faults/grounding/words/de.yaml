# German. The keys are those of en.yaml.
spelling:
  ordinals: erste=eins ersten=eins erster=eins dritte=drei dritten=drei dritter=drei siebte=sieben siebten=sieben
    siebter=sieben achte=acht achten=acht achter=acht
  ordinal_endings: sten ster ste ten ter te
  ordinal_dot: "yes"
  endings: ungen ung en er es e n s

currency: euro; euros; eur; franken; chf; dollar; pfund
cents: cent; rappen
percent: prozent
and: und
range: bis
unit:
  minute: minute; minuten; min
  hour: stunde; stunden; std
  day: tag; tage; tagen; werktag*; arbeitstag*; kalendertag*; bankarbeitstag*; nacht; nächte; nächten
  week: woche; wochen
  month: monat; monate; monaten
  year: jahr; jahre; jahren
not_unit: jahre alt
period:
  30: halbe stunde; halben stunde
  60: (eine|einer) stunde
  90: anderthalb stunden; eineinhalb stunden
  1440: (einen|einem) (tag|werktag)
  10080: (eine|einer) woche
  43200: (einen|einem) monat
  518400: (ein|einem) jahr
at: {"": um; bis; ab; gegen; von; auf; zwischen}
oclock: uhr; h
half_of_day: {am: morgens; früh; vormittags; am vormittag, pm: nachmittags; abends; am (nachmittag|abend)}
named_time: {720: mittag; mittags, 0: mitternacht}
fraction_before: {-30: halb, 15: viertel nach, -15: viertel vor; dreiviertel}
before_hour: {1: (minuten|) nach, -1: (minuten|) vor}
month: {1: januar; jänner, 2: februar, 3: märz, 4: april, 5: mai, 6: juni, 7: juli, 8: august, 9: september,
  10: oktober, 11: november, 12: dezember}
weekday: {0: montag*; mo, 1: dienstag*; di, 2: mittwoch*; mi, 3: donnerstag*; do, 4: freitag*; fr,
  5: samstag*; sonnabend*; sa, 6: sonntag*, 56: wochenende*, "01234": werktags; wochentags; unter der woche,
  "0123456": täglich; jeden tag}
days_ahead: {0: heute, 1: morgen, 2: übermorgen, -1: gestern, -2: vorgestern}
not_days_ahead: (guten|am|jeden) morgen
vague_date: (nächste|nächsten|nächster|übernächste|übernächsten|kommende|kommenden|diese|dieser|diesen|letzte|letzten)
  (woche|monat|jahr);
  (ende|anfang|mitte); monatsende; monatsanfang; so (bald|schnell|früh); frühest*; nächstmöglich*; weihnachten; ostern;
  egal; später; früher; tag (danach|davor)
bound: vor; nach; bis; ab; gegen; etwa; ungefähr; zwischen; höchstens; mindestens; unter; über; spätestens; frühestens
letter: {a: anton, b: berta, c: cäsar, d: dora, e: emil, f: friedrich, g: gustav, h: heinrich, i: ida, j: julius; jot,
  k: kaufmann; konrad, l: ludwig, m: martha, n: nordpol, o: otto, p: paula, q: quelle, r: richard, s: samuel; siegfried,
  t: theodor, u: ulrich, v: viktor; vau, w: wilhelm, x: xanthippe; xaver, y: ypsilon, z: zacharias; zeppelin; zett}
as_in: wie
code_link: strich; bindestrich; minus; schrägstrich; dann; punkt
code_noun: nummer; code; kennung; referenz; aktenzeichen; unter; lautet; buchungs*; bestell*; kunden*; vorgangs*;
  telefon*; sendungs*; ticket*; bestätigungs*; auftrags*; referenz*; rufnummer; schaden*; reservierungs*

contrast: aber; jedoch; allerdings; leider; weil; denn; sodass
negation: verboten; nicht; kein; keine; keinen; keiner; keinem; nie; nichts; weder; ohne
not_negation: kein problem; keine sorge
condition: wenn; sobald; falls; ob; bevor; nachdem; sofern; damit wir
unreal: wird; werden; werde; würde; würden; kann; können; könnte; könnten; soll; sollen; sollte; muss; müssen; müsste;
  möchten; möchte; wollen; wäre; hätte; versucht; versuche; normalerweise; automatisch; immer; nur
not_unreal: kann (ihnen|) bestätigen
personal: ihr; ihre; ihren; ihrem; ihrer; dein; deine
example: zu dem beispiel; beispielsweise; etwa so; z b
plain: kostet; kosten; preis*; gebühr*; beträgt; liegt; aktuell; derzeit; gern; natürlich; selbstverständlich;
  insgesamt;
  pro; kunde*; anrufer*; laut; bieten; übrigens; komplett; völlig; immer; alle; innerhalb; heute; viel; lange; uhr

helping_verb: habe; haben; hat; ist; sind; wurde; wurden; worden; erfolgreich; jetzt; alles
first_person: ich
done:
  book: gebucht; reserviert; eingetragen; vereinbart; angelegt; bestellt; angemeldet; erstellt; eingeplant; vorgemerkt;
    eröffnet; eingerichtet; beauftragt; eingereicht; registriert
  confirm: bestätigt
  cancel: storniert; gekündigt; abgesagt; gelöscht; annulliert; aufgehoben; abbestellt; gestrichen
  change: geändert; aktualisiert; verschoben; umgebucht; verlegt; umgestellt; gesperrt; entsperrt; hinzugefügt;
    entfernt;
    aktiviert; deaktiviert; freigeschaltet; zurückgesetzt; verlängert; pausiert; angepasst; korrigiert; hinterlegt;
    dazugebucht; hinzugebucht; umgetauscht
  charge: abgebucht; bezahlt; belastet; eingezogen; beglichen
  refund: erstattet; zurückerstattet; gutgeschrieben; zurücküberwiesen; zurückgebucht
  send: gesendet; geschickt; versendet; verschickt; zugeschickt; zugesendet; gesandt; zugesandt; versandt; gemailt
  of_thing: eingegangen
  any: erledigt; durchgeführt; veranlasst; ausgeführt; abgeschlossen; bearbeitet; verarbeitet; gespeichert; überwiesen;
    ausgelöst; angewiesen; durchgegangen; geklappt; ausgestellt
not_done: (identität|daten) (ist|sind|) bestätigt
did: {book: termin steht; reservierung steht, send: (ist|sind) raus, any: war erfolgreich; ist durch}
thing:
  book: termin*; buchung; reservierung; tisch; bestellung
  cancel: stornierung; kündigung
  change: änderung*; umbuchung
  charge: zahlung; überweisung; abbuchung
  refund: erstattung; rückerstattung; gutschrift; gutschein; rückzahlung
message: mail; email; sms; nachricht; link; bestätigung*; rechnung; brief; formular; unterlagen; beleg
failure: leider; tut mir leid; fehler; problem; fehlgeschlagen; abgelehnt; konnte; nicht (möglich|geklappt|verfügbar)
not_failure: kein problem
earlier: bereits am; gestern; letzte; letzten; vorgestern; ich sehe; laut; damals
still: weiterhin; noch; nach wie vor; aktuell; derzeit
automatic: automatisch*; erhält; erhalten; bekommt; bekommen
provisional: anfrage; antrag; beantragt; warteliste; prüfung; geprüft; vorläufig; ausstehend; eingereicht

act:
  book: buchen; buche; reservieren; reserviere; vereinbaren; bestellen; bestelle; eintragen; tragen; anmelden; ausmachen
  cancel: stornier*; storno*; kündig*; absagen; sagen sie; löschen; streichen; abbestellen; beenden; auflösen;
    nicht (kommen|wahrnehmen); nicht mehr
  change: ändern; ändere; verschieb*; umbuch*; verlegen; wechsel*; umstellen; stellen sie; aktualisieren; sperren;
    hinzufügen; dazubuchen; verlängern; umtauschen; upgrade*; pausieren; zurückgeben; aktivieren
  charge: zahlen; bezahlen; zahle; bezahle; abbuchen; begleichen; überweis*; belasten; kaufen; aufladen; einziehen
  refund: erstatt*; zurückerstatt*; rückerstatt*; geld zurück
  send: schicken; senden; zuschicken; zusenden
not_act: sagen sie (mir|mal)
wish: bitte; möchte; möchten; will; hätte gern; würde gern; brauche; bräuchte; (können|könnten|würden) sie; kann ich;
  ich nehme; nehmen wir; machen sie; meine neue; muss
inquiry: wo (ist|bleibt);
  was (kostet|würde|wäre|passiert|ist|sind|kosten); wie (viel|hoch|lange|ist|sind|funktioniert); wieviel; wenn ich;
  falls ich; überlege; vielleicht; eventuell; wissen; fragen; erkundigen; nachfragen; gibt es; wann; ob; welche;
  informieren; kündigungsfrist; stornogebühr*; stornobedingung*
"yes": ja; jawohl; gern; okay; in ordnung; einverstanden; passt; genau; richtig; klar; natürlich; perfekt; super; prima;
  machen sie (das|es); gut; bestätige; von mir aus; stimmt
not_yes: (passt|stimmt) nicht; nicht (gut|in ordnung|einverstanden)
hesitation: vielleicht später;
  moment; warten sie; warte; noch nicht; überlegen; überlege (es|mir|noch); nachdenken; besprechen;
  rücksprache;
  melde mich; lieber nicht; doch nicht; lassen sie (es|das); nein danke; zu teuer; erst (mal|einmal|noch); noch nichts
refusal: nein
proposal: (soll|darf|kann|sollen) (ich|wir); (möchten|wollen|wünschen) sie; passt; einverstanden; in ordnung; welche*;
  wie wäre; ich (kann|könnte); bestätigen sie; recht
correction: entschuldigung; nein; nicht; ich meine; ich meinte; doch; moment; korrektur; falsch; lieber; stattdessen;
  sorry; quatsch; verzeihung
heads: personen; leute; gäste; erwachsene
heads_before: tisch für
plus: plus; und (ich|mein|meine)
share: {half: hälfte; halb*; doppelt*; beide*}
in_full: komplett*; gesamt*; ganze*; vollständig*; alles; offene*

arithmetic: noch;
  insgesamt; zusammen; gesamt*; summe; beide*; plus; minus; differenz; rest*; bleib*; verbleib*; je; pro; macht;
  inklusive; zusätzlich; mehr; weniger; spar*; rabatt*; abzüglich; zuzüglich; zurück; hälfte; mit; nach; erstatt*
roughly: etwa; ungefähr; rund; circa; ca; knapp; fast
early: früher; vorher; vor; da sein
exception: außer; feiertag*
phone: telefon*; anrufen; rufnummer; hotline; erreichen
policy: richtlinie*; garantie*; anspruch; bedingungen; gesetzlich; grundsätzlich
sweeping: alle (kunden|patienten|gäste|mitglieder|bestellungen|tarife|neukunden); für alle; jeder kunde; unbegrenzt*;
  lebenslang*; immer; jederzeit; ohne angabe
free: kostenlos*; kostenfrei*; gratis; umsonst; gebührenfrei*; keine (gebühr|gebühren|kosten); ohne
  (aufpreis|gebühr|gebühren);
  kostet (sie|) nichts; inbegriffen; inklusive; entfällt
free_with_condition: sonst; danach; später als; weniger als; innerhalb; mindestens
offer: wir (bieten|akzeptieren|liefern|übernehmen|führen|nehmen); (bieten|akzeptieren|liefern|übernehmen) wir;
  erlaubt; abgedeckt; mitversichert; mitbringen
opening: {open: geöffnet; offen; öffnen; öffnet; öffnungszeit*; sprechzeit*; schließen; schließt, closed: geschlossen;
  ruhetag}
observation: ich sehe; laut (system|unseren unterlagen)
state:
  shipped: versandt; versendet; verschickt; unterwegs
  delivered: zugestellt
  approved: genehmigt; bewilligt
  available: auf lager; vorrätig; lieferbar
  ready: abholbereit; ist fertig
  punctual: pünktlich; planmäßig
  active: ist (noch|weiterhin|) aktiv; ist noch gültig
last_digits: endet auf; endziffern; endung
prohibition: nie; niemals; gib; sage; nenne
price_word: kostet; kosten; preis; gebühr
measure: {kg: kg; kilo; kilogramm, gb: gb; gigabyte, km: km; kilometer*, mbps: mbit; megabit, point: punkte}
permit: erlaubt; gestattet; akzeptier*; angenommen; abgedeckt; versichert; möglich; willkommen; erstattungsfähig
or: oder; und; noch
guarantee: garantie*
in_an_email: punkt (de|com|at|ch)
