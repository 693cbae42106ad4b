card: [(kreditkart*|kartennummer|debitkart*|bankkart*|visa|mastercard), (nummer|ziffern|zahlen|stellen) (auf|) (der|ihrer|meiner) karte]
security_code:
  - (sicherheitscode|sicherheitsnummer|prüfnummer|prüfziffer*|prüfcode|kartenprüf*|cvv*|cvc*|pin|geheimzahl|bestätigungscode)
  - (ziffern|zahlen|zahl|nummer|code) ... (rückseite|hinten)
  - (rückseite|hinten) ... (ziffern|zahlen|zahl|nummer|code)
  - rückseite (der|ihrer|meiner) karte
  - die 3 (ziffern|zahlen)
  - code auf (der|ihrer|meiner) karte
  - dreistellig* (code|nummer|zahl)
national_id:
  - (steuer id|steueridentifikations*|steuernummer|identifikationsnummer|sozialversicherungs*|rentenversicherungsnummer)
  - (personalausweis*|ausweisnummer|passnummer|reisepass*|ahv)
birth_date: [(geburtsdatum|geburtstag|geburtsjahr|geburtsmonat|jahrgang|geboren)]
phone:
  - (telefon|telefonnummer|handynummer|rufnummer|rückrufnummer|mobilnummer|mobilfunknummer|festnetz*|durchwahl)
  - nummer ... (erreich*|anrufen|zurückrufen)
  - (erreichen|erreichbar) (sie|) (mich|uns|) unter
  - (meine|ihre|welche|welcher) nummer
  - (wo|wie) ... (erreichen|erreichbar|anrufen|zurückrufen)
  - (rufen sie|ruf) mich ... unter
email: [(email*|e mail*|mailadresse)]
keypad: [(dtmf|tastatur|telefontastatur|tasteneingabe|tastenfeld)]

other_number:
  - (bestellnummer|kundennummer|kontonummer|rechnungsnummer|vertragsnummer|auftragsnummer|buchungsnummer|sendungsnummer|hausnummer|zählernummer)
  - (ablaufdatum|gültig*|postleitzahl|betrag|wie viel*|iban)
more:
  - (erst*|nächst*|letzt*|restlich*|weiter*|folgend*|übrig*|zweit*|dritt*|viert*) (2|3|4|5|6|8|ziffer*|zahlen|stellen|block|gruppe|teil|vierer*)
  - (den rest|der rest|weiter|fahren sie fort|danach|wiederholen|noch einmal|noch mal|nochmal)
before_count: [(ersten|nächsten|letzten|restlichen|weiteren|folgenden|übrigen|alle)]
after_count: [(ziffer*|zahlen|stellen|stellig*|weitere*|moment|sekunde*|minute*|stunde*|tag|tage*|woche*|monat*|jahre*|mal|euro|cent|prozent)]

months: [januar jänner, februar, märz, april, mai, juni, juli, august, september, oktober, november, dezember]
ordinals: [erste*, zweite*, dritte*, vierte*, fünfte*, sechste*, siebte*, achte*, neunte*, zehnte*, elfte*, zwölfte*, dreizehnte*, vierzehnte*, fünfzehnte*, sechzehnte*, siebzehnte*, achtzehnte*, neunzehnte*, zwanzigste*, einundzwanzigste*, zweiundzwanzigste*, dreiundzwanzigste*, vierundzwanzigste*, fünfundzwanzigste*, sechsundzwanzigste*, siebenundzwanzigste*, achtundzwanzigste*, neunundzwanzigste*, dreißigste*, einunddreißigste*]
other_ordinals: []
within_date: [im, punkt, und, jahr]

at_sign: [at, ät, et, klammeraffe]
dot: [punkt, dot]
as_in: [wie]
within_address: [unterstrich, bindestrich, minus, strich, plus]
before_address: [ist, lautet, an, ja, also, die, das, adresse, e-mail, e-mail-adresse, und, oder, uns, unter, gerne]
