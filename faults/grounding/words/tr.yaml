# Turkish. The keys are those of en.yaml. Its finite verbs need no helping verb, so they are all under `did`.
spelling:
  ordinals: dördüncü=dört dördü=dört dördünde=dört dörde=dört
  ordinal_endings: inci uncu nci ncu inde unde sinde
  number_endings: den dan ten tan dir dur tir tur de da te ta ye ya yi yu e a i u
  not_numbers: yüzde ona onu ondan biri birden altında bina kırka yüzü yüze yüzden

currency: lira*; euro*; avro*; dolar*; sterlin*; try
cents: kuruş*
percent_before: yüzde
and: ve
range: ile; ila
case_ending: den; dan; ten; tan; de; da; te; ta; ye; ya; yi; yu; e; a; i; u; dir; tir
unit:
  minute: dakika*
  hour: saat; saatte; saattir; saatlik; saate; saatten
  day: (iş|) gün*; gece*
  week: hafta; haftada; haftadır; haftalık; haftaya
  month: ay; ayda; aydır; aylık; aya
  year: yıl*; sene*
period: {30: yarım saat*}
at: {clock: saat}
half_of_day: {am: sabah; sabah saat, pm: (öğleden sonra|akşam|öğlen) (saat|)}
named_time: {720: öğlen; öğle, 0: gece yarısı*}
fraction_after: {30: buçuk*; buçuğ*, 15: çeyrek geç*, -15: çeyrek (var|kala)}
after_minutes: {1: geçe; geçiyor, -1: var; kala}
month: {1: ocak*, 2: şubat*, 3: mart*, 4: nisan*, 5: mayıs*, 6: haziran*, 7: temmuz*, 8: ağustos*, 9: eylül*, 10: ekim*,
  11: kasım*, 12: aralık*}
date_link: ın; un; ayının
day_number: ayın
weekday: {0: pazartesi*, 1: salı*, 2: çarşamba*, 3: perşembe*, 4: cuma*, 5: cumartesi*, 6: pazar*,
  56: hafta sonu*; hafta sonları*; haftasonu*, "01234": hafta içi*, "0123456": her gün}
days_ahead: {0: bugün*; bu (akşam|sabah), 1: yarın*, 2: öbür gün*; yarından sonra, -1: dün}
vague_date: (gelecek|önümüzdeki|bu|geçen) (hafta|ay); haftaya; ay (sonu*|başı*); en (erken|kısa|yakın); bayram*;
  yılbaşı*;
  fark etmez; ertesi gün
bound: önce; sonra; kadar; civarı*; gibi; arası*; en (fazla|az|geç); yaklaşık
letter: {a: adana; ankara, b: bursa; bolu, c: ceyhan, d: denizli, e: edirne, f: fatsa, g: giresun, h: hatay, i: izmir;
  isparta,
  k: kars; kayseri, l: lüleburgaz, m: manisa; muş, n: niğde, o: ordu, p: polatlı, r: rize, s: samsun; sivas, t: trabzon;
    tokat,
  u: uşak, v: van, y: yozgat, z: zonguldak}
code_link: tire; çizgi; nokta
code_noun: numara*; kod*; referans*; telefon*; no; nolu; pnr; biten

contrast: ama; ancak; fakat; maalesef; çünkü
negation: kapsamıyor; alınmaz; alınmıyor; yasak*;
  değil*; yok*; istemiyorum; etmeyin; yapmayın; etmiyoruz; edilmez; yapılmaz; vermiyoruz; yapmıyoruz; edilmemektedir;
  kapsamaz; bulunmamaktadır; bulunmuyor
not_negation: sorun (değil|yok)
condition: eğer
unreal: genellikle; normalde
personal: sizin; siparişiniz*; hesabınız*; bakiyeniz*; borcunuz*; faturanız*; randevunuz*; numaranız*; kodunuz*;
  rezervasyonunuz*
example: örneğin; mesela
plain: ücret; ücreti; ücretimiz; fiyat*; tutar*; toplam*; tabii; elbette; şu an*; müşteri*; göre; ayrıca; tamamen; tüm;
  bütün;
  içinde; bugün; kadar; kaç; saat

first_person: oluşturdum; yaptım; ettim; ayırdım; ayırttım; aldım; değiştirdim; güncelledim; gönderdim; ilettim;
  ekledim;
  kaydettim; başlattım; açtım; erteledim; taşıdım; kapattım; çektim; yolladım; tamamladım; ayarladım
did:
  book:
    (oluşturdum|oluşturduk|oluşturuldu|oluşturulmuştur|ayırdım|ayırttım|ayrıldı|ayrılmıştır|ayarladım|ayarlandı|planlandı|planladım);
    rezerve (ettim|edildi|edilmiştir); (kaydınızı|kayıt|talebinizi) açtım; (kaydınız|kayıt) açıldı
  confirm: onaylandı; onayladım; onaylanmıştır; kesinleşti
  cancel: iptal (ettim|ettik|edildi|edilmiştir|oldu|edilmiş); sonlandırıldı; sonlandırdım; feshedildi; sildim; silindi
  change: değiştirdim; değiştirildi; değiştirilmiştir; güncelledim; güncellendi; güncellenmiştir; erteledim; ertelendi;
    taşıdım; taşındı; ekledim; eklendi; eklenmiştir; kapattım; kapatıldı; kapatılmıştır; dondurdum; donduruldu;
    yeniledim;
    yenilendi; uzattım; uzatıldı; (bloke|aktif) (ettim|edildi|edilmiştir); sıfırladım; sıfırlandı; yükselttim;
    yükseltildi;
    geçirdim; tanımladım; tanımlandı
  charge: tahsil (ettim|edildi|edilmiştir); çektim; çekildi; çekilmiştir; ödendi; ödenmiştir
  refund: iade (ettim|ettik|edildi|edilmiştir|edilmiş); geri (ödendi|yatırıldı)
  send: gönderdim; gönderdik; gönderildi; gönderilmiştir; gönderilmiş; yolladım; ilettim; iletildi; iletilmiştir
  of_thing: aldım; alındı; alınmıştır
  any: yaptım; yapıldı; yapılmıştır; tamamlandı; tamamladım; tamamlanmıştır; gerçekleşti; gerçekleştirildi;
    gerçekleştirdim;
    gerçekleştirilmiştir; başlattım; başlatıldı; kaydettim; kaydedildi; hallettim; halloldu
not_did: (edildi|yapıldı|gönderildi|alındı|oluşturuldu|onaylandı|ödendi|tamamlandı) (mi|mı|mu|mü); not aldım;
  bilgilerinizi aldım
thing:
  book: randevu*; rezervasyon*; masa*; sipariş*
  cancel: iptal*
  change: değişikli*
  charge: ödeme*; havale*; tahsilat*
  refund: iade*
message: posta*; eposta*; mail*; sms*; mesaj*; link*; bağlantı*; onay; fatura*; makbuz*; form*
failure: maalesef; üzgünüm; ne yazık; hata*; sorun*; başarısız; reddedildi
not_failure: sorun (değil|yok)
earlier: zaten; daha önce; dün; geçen; görünüyor; görüyorum; göre; tarihinde
still: hâlâ; mevcut
automatic: otomatik*; gönderilir; gider
provisional: talep*; taleb*; bekle*; incele*; onay bekl*

act:
  book: (randevu|rezervasyon) (al*|yap*|oluştur*|ist*); ayır*; oluştur*; sipariş ver*; kaydet*; yazın
  cancel: iptal*; sonlandır*; kapat*; feshet*; sil; silin; gelemeyeceğim; vazgeç*
  change: değiştir*; güncelle*; ertele*; taşı*; ekle*; dondur*; yenile*; uzat*; geç; geçmek; geçir*; yükselt*; alalım;
    alın; bloke
  charge: öde*; çek; çekin; çekebilir*; tahsil*; satın al*; yükle*; havale*; gönder*; yatır*
  refund: iade*; paramı geri
  send: gönder*; yolla*; ilet*
wish: lütfen; istiyorum; isterim; istiyoruz; rica*; misiniz; miyim; olsun; lazım; gerekiyor; yeni; alayım; yapalım;
  alalım
inquiry: nerede;
  ne kadar; ne olur; kaç; nasıl; edersem; etsem; değiştirirsem; değiştirsem; geçersem; geçsem; düşünüyorum; belki;
  acaba;
  öğrenmek; sormak; bilgi; merak; var (mı|mi); ne zaman; nedir; neler; koşul*; ücreti
"yes": evet; tamam; tamamdır; olur; tabii; peki; onaylıyorum; uygun; uygundur; doğru; kabul; yapın; edin; devam; harika;
  okay; olsun
not_yes: uygun değil; ne olur; kabul etmiyorum
hesitation: belki sonra;
  bekleyin; bekle; durun; dur; bir (dakika|saniye); henüz; düşüneyim; düşünmem; düşüneceğim; danış*;
  konuşayım;
  sonra (ararım|arayacağım); kalsın; şimdilik; vazgeçtim; çok pahalı; hayır teşekkür*; gerek yok
refusal: hayır
proposal: ister misiniz; istiyor misiniz; onaylıyor misiniz;
  (edeyim|yapayım|oluşturayım|alayım|ayırayım|değiştireyim|çekeyim) (mi|mı);
  uygun (mu|mudur); olur mu; hangi*; uyar (mı|mi); isterseniz
correction: pardon; özür*; hayır; değil; yanlış; aslında; yok; düzelt*; demek istedim; yerine; affedersiniz
heads: kişi*; yetişkin*
plus: artı; ve ben; eşim*
share: {half: yarı*; iki katı; ikisi*}
in_full: tamamı*; hepsi*; tüm*; bütün*; borcum*

arithmetic: daha;
  toplam*; birlikte; ikisi*; artı; eksi; fark*; kalan; kalır; kalıyor; başı*; başına; dahil; ek; indirim*; yarı*;
  ile; eder; ediyor; iade*
roughly: yaklaşık; civarı*; kadar; neredeyse
early: önce; erken
exception: hariç; dışında; tatil*; bayram*
phone: telefon*; arayın; arayabilir*; hat*
policy: politika*; garanti*; hakkınız*; kural*; yasal
sweeping: (tüm|bütün) (müşteri*|hasta*|üye*|sipariş*|ürün*); herkes*; sınırsız; ömür boyu; her zaman; istediğiniz zaman;
  koşulsuz
free: ücretsiz*; bedava*; ücret (yok*|alınmaz|almıyoruz|alınmıyor|ödemezsiniz); dahil*; hediye*; masrafsız
free_with_condition: aksi; sonra; az; içinde; en az
offer: sunuyoruz; kabul ediyoruz; karşılıyoruz; kapsıyor; kapsamında*; veriyoruz; yapıyoruz; getirebilirsiniz
opening: {open: açık*; açığız; açıl*; çalışma saat*; çalışıyoruz; kapanıyor*; kapanır; kapatıyoruz, closed: kapalı*}
observation: görüyorum; sistemde görünüyor
state:
  shipped: kargoya (verildi|verilmiş*); yolda; yola çıktı; dağıtımda; kargoda
  delivered: teslim (edildi|edilmiş*)
  approved: onaylandı; onaylanmış*
  available: stokta
  ready: hazır
  punctual: zamanında; rötar yok
  active: aktif; hâlâ geçerli
and_a_half: buçuk
last_digits: sonu
prohibition: asla
price_word: ücret*; fiyat*
measure: {kg: kg; kilo*, gb: gb; gigabayt*, km: km; kilometre*, mbps: mbps; megabit*, point: puan*}
permit: kabul; kapsa*; izin; mümkün
or: ve; veya
guarantee: garanti*
in_an_email: nokta com
