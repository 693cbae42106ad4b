card: [(kart|kartın*|kartım*) numara*, (kredi|banka) kart*, (visa|mastercard), (kartın*|kartım*) ilk]
security_code:
  - (güvenlik|doğrulama) (kod*|numara*)
  - 3 haneli (kod*|numara*)
  - (cvv*|cvc*|şifre*|pin)
  - (arkasındaki|arkadaki|arka yüzündeki) ... (hane*|rakam*|kod*|numara*)
national_id: [(tc|t c|tckn), (kimlik|pasaport|vergi) (numara*|no)]
birth_date: [doğum (tarih*|gün*|yıl*), (doğdu*|doğumlu*)]
phone: [(telefon*|cep numara*|irtibat numara*|iletişim numara*|gsm), (ulaşabileceğ*|arayabileceğ*) ... numara*, hangi numara*, (nereden|nasıl) (ulaş*|arayal*|arayab*), (cebim|cepten)]
email: [(e posta*|eposta*|email*|e mail*|mail*)]
keypad: [(dtmf|tuşla*|tuş takım*)]

other_number:
  - (sipariş|hesap|müşteri|rezervasyon|fatura|poliçe|takip|abone|referans) (numara*|no|kod*)
  - (son kullanma|posta kod*|tutar*|kaç|ne kadar|iban)
more:
  - (ilk|sonraki|sıradaki|son|kalan|diğer|ikinci|üçüncü|dördüncü) (2|3|4|5|6|8|dörd*|dört*|hane*|rakam*|grup|grubu*)
  - (devam*|gerisi*|kalanı*|tekrar*)
before_count: [(ilk|sonraki|sıradaki|son|kalan|diğer)]
after_count: [(hane*|rakam*|saniye*|dakika*|saat|gün|hafta|ay|yıl|kez|kere|lira*|tl|bak*|daha|şey*)]

months: [ocak*, şubat*, mart*, nisan*, mayıs*, haziran*, temmuz*, ağustos*, eylül*, ekim*, kasım*, aralık*]
ordinals: []
other_ordinals: []
within_date: [nokta, taksim]

at_sign: [et, at]
dot: [nokta]
as_in: []
within_address: [alt, tire, çizgi]
before_address: [adresim, adresi, adresiniz, evet, tabii, e-posta, e-postam, mailim, ve, şu]
