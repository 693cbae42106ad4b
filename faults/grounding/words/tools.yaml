# Words in the names of tools and of their fields. All six languages share the lists, since a German agent's tools may be
# named in English. `word*` is any word that starts so, and `*word*` any that holds it.
verbs:
  looks_up: get find search lookup look list check fetch query read retrieve view show load verify validate authenticate
    auth identify calculate calc compute estimate quote preview think track describe count compare is has can suggest
    recommend browse locate inspect match detect current kb rag faq wait skip
    *such* *pruef* *pruf* *abruf* *abfrag* hole* lade* zeige* *anzeig* lese* finde* berechn* busca* consult* obten*
    verific* comprob* comprueb* listar ver calcul* cerca* ricerca* controll* trova* ottieni leggi elenca calcol*
    recupera*
    sorgula* getir* ara bul kontrol listele* dogrula* hesapla* goster* بحث ابحث استعلام تحقق جلب عرض
  books: book reserve schedule create make place register enroll enrol signup subscribe submit open file raise request
    order dispatch arrange hold insert
    buche* buch reserviere* *anleg* erstell* bestelle* vereinbar* anmeld* reservar agendar crear programar registrar
    pedir
    solicitar prenota prenotare crea creare fissa ordina registra olustur* yap ayir al احجز انشاء
  changes: update change modify edit set move reschedule rebook switch upgrade downgrade add remove exchange return
    replace
    block freeze lock unlock unblock unfreeze activate deactivate enable disable reset renew extend pause suspend resume
    assign apply amend swap redirect reroute patch waive
    *aender* *ander* verschieb* umbuch* aktualisier* *sperr* hinzufueg* wechsel* verlaenger* cambi* modific* actualiz*
    reprogram* reagend* mover bloque* anadir agregar renov* sposta* aggiorna* blocca* aggiungi rinnova* guncelle*
    degistir*
    ertele* ekle dondur yenile تعديل تغيير تحديث ايقاف
  cancels: cancel terminate delete void unsubscribe close revoke stornier* *storno* *kuendig* *kundig* absag* loesch*
    cancelar cancela anular baja eliminar annulla* cancella* disdici disdire elimina iptal sil الغاء
  charges: charge pay collect debit bill capture purchase buy checkout topup recharge donate abbuch* belast* *zahlen
    einzieh* ueberweis* cobrar pagar cargar comprar recargar addebita* paga pagare acquista* ricarica ode tahsil* دفع
    خصم سداد
  refunds: refund reimburse compensate *erstatt* reembols* devolver rimbors* iade استرداد استرجاع
  sends: send resend email text mail notify sms deliver forward share *sende* *schick* enviar envia mandar reenviar
    invia*
    manda gonder* ارسال ارسل
  transfers: transfer escalate handoff handover connect route weiterleit* verbind* transferir derivar trasferisci
    inoltra
    aktar* تحويل
  notes: log note record tag save store remember flag mark capture_lead notier* speicher* vermerk* anotar guardar salva
    annota kaydet
  ends: end hangup hang goodbye auflegen colgar riaggancia
# What a general verb (process, issue, take) or none at all leaves to its noun.
general_verbs: process issue take do run execute perform handle start initiate confirm complete finalize finalise give
  grant post new manage procesar realizar hacer effettua esegui ausfuehren durchfuehren
nouns:
  looks_up: availability available details info information status balance history hours slots price prices pricing
    options
    eligibility policy knowledge verfuegbar* disponibil* estado stato saldo durum* musait* bakiye
  cancels: cancellation cancelacion annullamento disdetta
  refunds: refund voucher credit certificate compensation coupon goodwill gutschrift gutschein devolucion
  charges: payment funds money wire deposit zahlung pago cobro transferencia pagamento addebito bonifico odeme havale
  notes: note notes log comment summary feedback lead disposition memory message ticket case callback
    complaint notiz nota
  books: booking reservation appointment buchung reservierung termin reserva cita prenotazione appuntamento
    rezervasyon randevu حجز
not_cancelled: ticket case call session conversation chat
# A lookup of what could be booked, which shows no booking.
offers: availab* slot* option* free open* price* quote search hours verfuegbar* frei* disponib* hueco* musait* uygun*
  bos
  knowledge faq kb menu
action_fields: action operation op command intent method mode aktion accion azione islem

# What a field holds, by its name.
money: amount* price* cost* fee* total* charge* fare* balance* refund* credit* paid payment due deposit premium rate
  penalty surcharge difference subtotal tax discount value limit collected owed deductible excess copay rent usd eur gbp
  cents *betrag* *preis* *gebuehr* *gebuhr* *kosten* summe saldo guthaben importe monto precio coste costo tarifa cargo
  comision importo prezzo penale tariffa tutar* ucret* fiyat* bakiye borc* مبلغ المبلغ السعر رسوم
not_money: id ids count number num days months minutes hours percent pct seats bags baggages items nights method type
  date
  last four last4 points gb mb
fee: fee fees penalty surcharge *gebuehr* *gebuhr* aufpreis zuschlag comision penalizacion recargo cargo penale
  commissione supplemento ucret* ceza* رسوم الرسوم غرامة
collected: charged collected billed debited charge abgebucht belastet berechnet cobrado addebitato addebito tahsil*
  cekilen
price: price cost amount total difference extra additional *preis* kosten betrag precio coste costo importe prezzo
  importo
  fiyat* tutar*
not_paid: refund* credit* balance* remaining old previous original waived saved discount limit *erstatt* guthaben
  reembols*
  saldo rimbors* iade* bakiye
waived: waived waiver waive free erlassen exento
time: time times hour start slot slots uhrzeit zeit hora ora orario saat* الوقت
period: {minute: minutes mins min minuten minutos minuti dakika, hour: hours hrs stunden horas ore,
  day: days nights tage dias giorni gun, week: weeks wochen semanas settimane hafta, month: months monate meses mesi ay,
  year: years jahre anos anni yil}
percentage: percent* pct rate apr discount interest prozent porcentaje yuzde
timestamp: created updated timestamp now requested processed generated cancelled canceled
birth: dob birth* *geburt* nacimiento nascita dogum* الميلاد
range_end: end to until max min before after from since checkout out bis hasta fin fine bitis expiry expires
free_text: summary note notes reason message description comment comments text body query question thought expression
  subject details content issue instructions context transcript grund nachricht notiz motivo mensaje nota messaggio
  aciklama mesaj neden
identifier: id ids number no num nr code ref reference *nummer numero codigo codice referencia kod* numara* رقم
callers_own: order account confirmation booking reservation policy member membership patient customer user client
  reference
  ref invoice tracking claim card zip postcode postal plate iban ssn pin serial meter contract prescription rx pnr
  parcel
  kunde* bestell* vertrag* konto* rechnung* buchung* zaehler* plz pedido cuenta cliente poliza reserva factura dni
  ordine
  conto polizza prenotazione fattura siparis* musteri* hesap* police* abone* rezervasyon* الطلب الحساب
phone: phone mobile cell tel telephone msisdn callback *telefon* handy* movil celular cellulare الهاتف الجوال
name: name surname firstname lastname fullname vorname nachname nombre apellido* nome cognome ad adi soyad* isim الاسم
  اسم
person: first last full given family middle customer patient guest caller passenger* holder contact client member user
  recipient payee beneficiary account completo kunde* cliente paciente paziente musteri hasta
count: seats rooms pax plaetze plazas posti
  party guests people persons quantity qty covers adults passengers tickets personen anzahl menge personas
  comensales
  cantidad persone coperti quantita kisi adet
status: status state stage result outcome estado stato esito durum الحالة

# What a result says, by the words of its values and of its true flags.
shows:
  book: book* reserv* confirm* schedul* appointment* order* ticket* created open* active regist* enrol* placed claim*
    case*
    *buch* termin* bestaetigt bestell* cita* pedido* prenot* appuntament* conferm* ordin* randevu* rezerv* onay*
    siparis*
    *حجز* *موعد* *مؤكد*
  cancel: cancel* terminat* void* closed deleted *storn* *kuendig* abgesagt anul* baja annull* disdett* iptal* *لغ*
  charge: paid charg* payment* settled captured debit* *zahl* abgebucht pag* cobr* addebit* oden* odeme* *دفع* *مدفوع*
  refund: refund* credit* reimburs* revers* *erstatt* gutschrift reembols* devol* devuelt* rimbors* iade* *سترد* *سترج*
  send: sent send* email* sms text* mail* notif* shipped dispatch* deliver* transit *sendet *sandt *schickt envi* invi*
    spedit* gonder* kargo* *رسل* *رسال* *شحن*
done:
  cancel: cancelled canceled terminated voided storniert gekuendigt abgesagt cancelad* anulad* annullat* cancellat*
    disdett*
    iptal ملغ*
  charge: paid charged settled captured payments bezahlt abgebucht pagad* cobrad* pagat* addebitat* odendi مدفوع*
  refund: refunded refund refunds credited reimbursed erstattet erstattung reembolsad* reembolso rimborsat* rimborso
    iade
  send: sent emailed mailed shipped dispatched delivered gesendet versandt verschickt enviad* inviat* spedit* gonderildi
provisional: pending waitlist* waiting awaiting requires needs review unconfirmed tentative draft ausstehend warteliste
  pendiente attesa beklemede bekliyor معلق
already: already bereits schon ya gia zaten
states:
  shipped: {agrees: shipped dispatched transit delivered delivery way versandt versendet unterwegs enviado spedito
    kargoda,
    differs: processing pending preparing packing backorder* hold unfulfilled cancelled canceled bearbeitung preparacion
      preparazione hazirlaniyor}
  delivered: {agrees: delivered zugestellt entregado consegnato teslim,
    differs: processing pending transit shipped delayed lost returned unterwegs}
  approved: {agrees: approved accepted paid genehmigt aprobad* approvat* onaylandi,
    differs: pending review denied rejected declined submitted processing pruefung revision pendiente attesa beklemede
      incelemede}
  available: {agrees: available stock lager disponible disponibile stokta, differs: out sold unavailable backorder*
    agotado
      esaurito ausverkauft}
  ready: {agrees: ready completed done finished bereit fertig listo pronto hazir,
    differs: processing pending progress waiting awaiting preparing bearbeitung}
  punctual: {agrees: time puenktlich, differs: delayed late cancelled canceled verspaetet retrasado ritardo rotarli}
  active: {agrees: active valid covered aktiv activ* attiv* aktif,
    differs: expired lapsed inactive suspended cancelled canceled abgelaufen caducad* vencid* scadut*}
stock: stock available availability inventory lager* verfuegbar disponible disponibile stok*
address: address address1 street line1 strasse adresse direccion calle indirizzo via adres العنوان
stand_in: caller customer guest anonymous
  placeholder unknown none null na tbd xxx test example dummy string unbekannt desconocido sconosciuto
  bilinmiyor
extra: price cost preis precio prezzo fiyat*
  difference extra additional upgrade aufpreis differenz diferencia differenza fark*
delay: delay* verspaetung retraso ritardo gecikme rotar
free: free complimentary kostenlos gratis gratuit* ucretsiz
not_done: none not no pending failed declined denied rejected requested unpaid
possible: eligible eligibility option policy allowed can available possible window deadline entitled
# Of `callers_own`, those that may be the business's own too, and so the same in every call.
either_sides: account customer user client reference ref konto* cuenta conto hesap*
sender: from sender staff team owner host
