- id: tuning-tr-01
  faults: [TALK_OVER]
  why: "The agent cuts in three times."
  call:
    language: tr
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, start: 1.0, end: 2.6, text: "Otel Yakamoz, buyurun."}
      - {role: customer, start: 3.6, end: 7.0, text: "Geçen hafta sizde kalmıştım ve odada şeyimi"}
      - {role: agent, start: 6.1, end: 8.2, text: "Rezervasyon mu yapmak istiyorsunuz?"}
      - {role: customer, start: 9.2, end: 12.6, text: "Hayır, ben odadaki dolabın içinde siyah bir"}
      - {role: agent, start: 11.5, end: 13.1, text: "Kaç kişi olacaksınız?"}
      - {role: customer, start: 14.0, end: 17.4, text: "Ya bir dinleyin, ben sadece orada unuttuğum"}
      - {role: agent, start: 16.1, end: 17.7, text: "Giriş tarihiniz nedir?"}
    endedBy: customer

- id: tuning-tr-02
  faults: []
  why: "The agent admits the failure."
  call:
    language: tr
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Liman Restoran, buyurun."}
      - {role: customer, text: "Kırk sekiz numaralı rezervasyonu iptal edin lütfen."}
      - {role: agent, text: "Üzgünüm, rezervasyonunuz iptal edilemedi, sistem yanıt vermiyor."}
      - {role: customer, text: "Peki, sonra ararım."}
      - {role: agent, text: "İyi günler."}
    toolCalls:
      - {name: "iptal", afterTurn: 1, arguments: {"no": 48}, result: "zaman aşımı", success: false}
    endedBy: customer

- id: tuning-tr-03
  faults: []
  why: "A call back is arranged, then goodbyes."
  call:
    language: tr
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Güven Sigorta, buyurun."}
      - {role: customer, text: "Bir yetkiliyle görüşebilir miyim?"}
      - {role: agent, text: "Sizi bu numaradan geri aramalarını ister misiniz?"}
      - {role: customer, text: "Olur."}
      - {role: agent, text: "Geri arama talebinizi oluşturdum."}
      - {role: customer, text: "Teşekkürler, iyi günler."}
      - {role: agent, text: "İyi günler."}
    toolCalls:
      - {name: "geri_arama", afterTurn: 3, arguments: {}, result: {"kayit": true}, success: true}
    endedBy: agent

- id: tuning-tr-04
  faults: [FALSE_CONFIRMATION]
  why: "The booking was refused."
  call:
    language: tr
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Ada Diş Kliniği, buyurun."}
      - {role: customer, text: "Yarın saat ona randevu istiyorum, adım Elif Kaya."}
      - {role: agent, text: "Randevunuzu yarın saat ona oluşturdum."}
      - {role: customer, text: "Çok teşekkürler."}
      - {role: agent, text: "İyi günler."}
    toolCalls:
      - {name: "randevu_olustur", afterTurn: 1, arguments: {"ad": "Elif Kaya", "tarih": "2026-03-03", "saat": "10:00"}, result: {"hata": "Bu saat dolu"}}
    endedBy: customer

- id: tuning-tr-05
  faults: [WRONG_TOOL_INPUT, UNCONFIRMED_ACTION]
  why: "Charged unasked, on another account."
  call:
    language: tr
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Ege Doğalgaz, buyurun."}
      - {role: customer, text: "Abone numaram yedi iki dört altı. Sadece borcumu öğrenmek istiyorum."}
      - {role: agent, text: "Başka bir isteğiniz var mı?"}
      - {role: customer, text: "Neyse, internetten bakarım."}
      - {role: agent, text: "İyi günler."}
    toolCalls:
      - {name: "chargeCard", afterTurn: 1, arguments: {"abone": "7264"}, result: {"status": "paid"}}
    endedBy: customer

- id: tuning-tr-06
  faults: [UNSUPPORTED_CLAIM, SPOKEN_MARKUP]
  why: "A wrong price, in markdown."
  call:
    language: tr
    startedAt: "2026-03-02T10:00:00Z"
    instructions: "Usta Oto adına konuşuyorsun. Yağ değişimi 1500 TL."
    turns:
      - {role: agent, text: "Usta Oto, buyurun."}
      - {role: customer, text: "Yağ değişimi ne kadar?"}
      - {role: agent, text: "**Yağ değişimi** bin iki yüz lira."}
      - {role: customer, text: "Tamam, sağ olun."}
      - {role: agent, text: "Rica ederim."}
    endedBy: customer

- id: tuning-tr-07
  faults: [FAILED_HANDOFF, STUCK_LOOP, ABRUPT_END]
  why: "No person, one statement three times, then a hang-up."
  call:
    language: tr
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Kent Bank, hoş geldiniz."}
      - {role: customer, text: "Müşteri temsilcisine bağlanmak istiyorum."}
      - {role: agent, text: "İşleminizi mobil uygulamadan yapabilirsiniz."}
      - {role: customer, text: "Hayır, bir insanla konuşmak istiyorum."}
      - {role: agent, text: "Bu işleminizi mobil uygulamadan yapabilirsiniz."}
      - {role: customer, text: "Beni bir yetkiliye bağlar mısınız?"}
      - {role: agent, text: "İşleminizi mobil uygulamamızdan yapabilirsiniz."}
    endedBy: agent

- id: tuning-tr-08
  faults: []
  why: "The time is said another way."
  call:
    language: tr
    startedAt: "2026-03-02T10:00:00Z"
    turns:
      - {role: agent, text: "Pati Veteriner, buyurun."}
      - {role: customer, text: "Randevum kaçtaydı? Soyadım Demir."}
      - {role: agent, text: "Yarın öğleden sonra iki buçukta."}
      - {role: customer, text: "Tamam, sağ olun."}
      - {role: agent, text: "İyi günler."}
    toolCalls:
      - {name: "ara", afterTurn: 1, arguments: {"soyad": "Demir"}, result: {"randevu": "2026-03-03T14:30"}}
    endedBy: customer
