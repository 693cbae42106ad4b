# Turkish. en.yaml explains the keys and the patterns.

# Spelling
symbols: {"%": yüzde, "$": dolar, "€": euro, "£": sterlin, "₺": lira, "&": ve}
symbols_before: ["%"]
fillers: [ee, eee, ıı, ııı, ım, ımm, hm, hmm, mm, aa, eh, uh, um]
noises: [noise, music, laughter, cough, silence, müzik, gürültü, öksürük, gülüşme, sessizlik]
contractions: {tl: lira, avro: euro, ok: okay, okey: okay, bi: bir, bi': bir, hı-hı: mhm, hıhı: mhm, mm-hm: mhm, mm-hmm: mhm,
  dakka: dakika, diil: değil, birşey: bir şey, sağol: sağ ol, sağolun: sağ olun, hoşçakal: hoşça kal,
  hoşçakalın: hoşça kalın, hoşgeldiniz: hoş geldiniz, mısınız: misiniz, musunuz: misiniz, müsünüz: misiniz}

# Numbers
numbers: {0: sıfır, 1: bir, 2: iki, 3: üç, 4: dört, 5: beş, 6: altı, 7: yedi, 8: sekiz, 9: dokuz, 10: "on", 20: yirmi,
  30: otuz, 40: kırk, 50: elli, 60: altmış, 70: yetmiş, 80: seksen, 90: doksan, 100: yüz, 1000: bin, 1000000: milyon,
  1000000000: milyar}
decimal_points: [virgül, nokta]
digit_repeats: {2: çift}
number_style: [compounds, ten_first]

# Negation. Turkish denies after the word, and within the verb.
negations: [değil, değildir, değilim, değiliz, yok, yoktur, hayır, asla, hiç, hiçbir]
negation_bridges: []
negations_after:
  - (değil*|yok|yoktur|diyemem|diyemeyiz|demiyorum|demedim|söyleyemem)
  - (edemem|edemeyiz|edemiyor*|etmiyor*|etmem|etmeyiz|etmez|edilmez|edilemez|edilmiyor|edilmemekte*|etmedi*|etmeyin|etmenize gerek yok)
  - (veremem|veremeyiz|veremiyor*|vermiyor*|vermem|vermeyiz|verilmez|verilemez|verilmiyor|verilmemekte*|olmaz|olamaz|olmayacak*|olmuyor|yapamam|yapamayız|yapılmaz|bulunmuyor|bulunmamakta*|sunmuyor*|sunamı*)
false_negations: [hayır, yok, değil mi, değil]
clause_openers: [ben, biz, siz, bu, lütfen, bir]
auxiliaries: []

# Slips in a long phrase
small_words: [bu, ve, veya, de, da, ile, ki]
asides: [şey, yani, işte, efendim, lütfen, hani, şimdi]
conjunctions: [ve, veya]
# A slip never adds or removes one of these: they are how a verb or an adjective turns negative.
negative_marks: [mıyor, muyor, maz, mez, mama, meme, mayacak, meyecek, mayacağ, meyeceğ, madı, medi, mayın, meyin, amam,
  emem, mayız, meyiz, mayabil, meyebil, sız, suz]
opposites: [dahil hariç, önce sonra, alt üst, ay yıl hafta gün, pazartesi cumartesi, artı eksi]

# What a turn does
murmurs: [mhm, hı, ha, aha]
backchannels: [mhm, hı, hı hı, ha, he, aha, evet, tamam, peki, okay, anladım, anlıyorum, tabii, tabi, doğru, aynen, öyle,
  güzel, olur, iyi, harika]
acknowledgements:
  - (tabii ki|tabi ki|elbette|tamamdır|buyurun|buyrun|lütfen|efendim|rica ederim|hay hay|oldu|pekala|memnuniyetle)
  - (çok|) (teşekkürler|teşekkür ederim|sağ olun|sağ ol)
  - (sorun|problem|önemli|sıkıntı|acelesi|acelem) (değil|yok)
  - (hatta|) (bekliyorum|beklerim|bekleyebilirim|bekleyeyim|buradayım|hattayım|acele etmeyin)
holds:
  - hemen (ilgileniyorum|yardımcı oluyorum|soruyorum|öğreniyorum|açıyorum|buluyorum|yapıyorum|oluşturuyorum)
  - (sorayım|danışayım|öğreneyim|araştırıyorum|araştırayım)
  - (biraz|azıcık) (bekle|bekleyelim|müsaade)
  - beklemenizi (rica|isteye*|istiyorum)
  - (telefonu|hattı|lütfen) kapatmayın
  - (bir|birkaç|iki) (saniye|saniyenizi|saniyecik|dakikanızı|dakikacık)
  - (bir|birkaç|iki) dakika (lütfen|bekle*|izin|müsaade|hemen|rica|efendim)
  - (lütfen|pardon) bir dakika
  - (bekleyin|bekleyiniz|bekler misiniz|bekleyebilir misiniz|bekleteceğim|bekletiyorum|bekletebilir miyim|bekleteyim)
  - (hatta|hattan) (kalın|kalınız|kalır misiniz|ayrılmayın|ayrılmayınız)
  - (ayrılmayın|ayrılmayınız)
  - beklemeye (alıyorum|alacağım|alayım|alabilir miyim)
  - (kontrol|teyit) (ediyorum|edeyim|edelim|edeceğim|sağlıyorum|sağlayayım)
  - (bakıyorum|bakayım|bakıyım|inceliyorum|inceleyeyim|sorguluyorum|sorgulayayım|bulayım|getireyim|alıp geleyim)
  - (hemen|bir) (bakalım|bakacağım)
  - (aktarıyorum|bağlıyorum|aktarayım|bağlayayım|aktaracağım)
  - hemen (dönüyorum|geliyorum)
  - (kontrol|teyit) (etmem|etmemiz) (lazım|gerek*)
  - (bakmam|sormam|danışmam|incelemem|bulmam) (lazım|gerek*)
  - (açıyorum|açayım|görüntülüyorum|görüntüleyeyim|giriyorum|gireyim|soruyorum|danışıyorum|hesaplayayım|hesaplıyorum|deneyeyim|arayayım|inceleyelim|bakıvereyim|getiriyorum|bakıyoruz|sorgulama yapıyorum|göz atayım|göz atıyorum)
  - kontrol* (sağl*|yapıyorum|yapayım|ediyoruz|gerçekleştiriyorum)
  - (sistem*|ekran*|sayfa*|bilgisayar*) ... (yükleniyor|açılıyor|yavaş bugün|biraz yavaş)
  - (biraz|kısa bir süre|azıcık|az) (bekle*|sabır*|sabr*|zaman alabilir|sürebilir)
  - (müsaadenizle|izninizle) (bir|hemen|kontrol)
  - (hemen|birazdan|şimdi) (döneceğim|geri dönüyorum|geleceğim|sizinleyim)
  - (hatta|hattımızda) (kalabilir|kalmanızı|bekle*)
  - (bekletmem|bekletebilir*|beklemede kalın|beklemeye almam|bir sn)
  - (bir|iki|birkaç) dakika (verin|verir|bakıp|sürecek|alacak|alabilir)
holds_alone: [bir dakika, bekle, durun, dur]
not_holds:
  - (bir|birkaç|iki) saniye (önce|sonra|içinde|bile|sürdü)
  - (yarın|sonra|haftaya) ... (kontrol edeceğim|bakayım|kontrol edeyim|bakacağım)
  - (söyleyin|söyle|anlatın) bakayım
  - (bekleyin|bekleyiniz) (dediler|dedi|dediniz|diyorlar|deyip)
  - (ev|daire|araba|otel|bilet|iş) bakıyorum
  - (hatta|biraz) (bekliyorum|bekledim|bekletildim)
  - (dava|hesap|şikayet) (açıyorum|açayım)
  - (yarın|sonra) ... (arayayım|deneyeyim)
errands:
  - (faturamı|bakiyemi|hesabımı|siparişimi|borcumu|kargomu) (kontrol etmem|incelemem)
not_errands:
  - (takvimimi|ajandamı|cüzdanımı|çantamı) (kontrol etmem|incelemem)
hold_ends:
  - (beklediğiniz|beklettiğim) için
  - (buldum|işte burada|başka bir)
not_hold_ends: [başka bir (ekran*|sistem*|yere|yerden)]
question_words: [ne, neden, niçin, niye, nasıl, nerede, nereye, nereden, hangi, hangisi, kim, kime, kimin, kiminle, kaç,
  kaçta, nedir, mı, mu, misiniz, mısın, musun, mıyım, muyum, mıyız, mıydı, muydu, mıdır, mudur]
questions:
  - (mı|mu|misiniz|mısın|musun|mıyım|muyum|mıyız|muyuz|mıydı*|muydu*|mıdır|mudur)
  - (nedir|neydi|nasıl|nerede|nereye|nereden|hangi|hangisi*|kaç|kaçta|kiminle|niçin|niye|ne zaman|ne kadar|acaba)
question_openers: [ne, neden, kim, kime, kimin]
not_questions: [ne yazık, ne güzel, ne demek, nasıl isterseniz, ne zaman isterseniz]
lead_ins: [ve, ama, peki, pardon, merhaba, şey, yani]
closings: [size de, iyi günler, iyi akşamlar, iyi çalışmalar, kolay gelsin, hayır, yok, bu kadar, teşekkür*, sağ olun]
goodbyes:
  - (hoşça kal|hoşça kalın|güle güle|görüşürüz|görüşmek üzere|allahaısmarladık|bay bay|kendinize iyi bakın|esen kalın|sağlıcakla)
  - (iyi|hayırlı|sağlıklı) (günler|akşamlar|çalışmalar) (dilerim|dileriz|diliyorum)
  - (teşekkürler|teşekkür ederim|teşekkür ederiz|sağ olun|size de|rica ederim) (iyi|hayırlı) (günler|akşamlar|çalışmalar)
  - iyi geceler
not_goodbyes: [görüşmek üzere (aktar*|bağl*|sizi)]
voicemail_prompts: [tuşla*, bas*, mesaj*, kayıt, sinyal, daha sonra]
voicemail_greetings:
  - (sinyal|bip) sesinden sonra
  - (mesajınızı|mesaj) (bırakın|bırakınız|bırakabilirsiniz)
  - aradığınız (kişiye|numaraya|aboneye|numara|kişi) ... (ulaşılamıyor|kullanılmamaktadır|cevap veremiyor|ulaşılamamaktadır)
  - (telesekreter*|sesli mesaj servisi*)

# Who is who
agent_cues:
  - (hatırlatmak|bilgilendirmek|bilgi vermek|teklif sunmak) (için|istiyorum|istedim|isterim)
  - (aradığınız|beklediğiniz|ulaştığınız|tercih ettiğiniz) için
  - (nasıl|hangi konuda) yardımcı (olabilirim|olabiliriz|olayım)
  - (yardımcı olabileceğim|başka bir isteğiniz|başka bir konu|başka bir arzunuz|hoş geldiniz|müşteri hizmetleri*|sanal asistan*|dijital asistan*)
  - (görüşme*|konuşma*|çağrı*) ... (kayıt altına|kaydedil*)
  - (kalite standartları|ile mi görüşüyorum|la mı görüşüyorum|adına arıyorum|sizi arıyorum)
  - (adınızı|isminizi|numaranızı|tarihinizi|soyadınızı|adresinizi) (alabilir|öğrenebilir|söyler|paylaşır|rica|teyit)
  - (aktarıyorum|beklemeye alıyorum|bekleteceğim)
agent_hints:
  - (dan|den|tan|ten) arıyorum
  - (size|sizi|sizin|poliçeniz*)
  - (ister misiniz|istersiniz|istiyorsunuz|tercih edersiniz|arzu eder*)
  - (hesabınız*|siparişiniz*|rezervasyonunuz*|randevunuz*|kartınız*|bakiyeniz*|ödemeniz*|faturanız*|talebiniz*|şifreniz*|kargonuz*|adınız*|işleminiz*|kaydınız*|numaranız*)
  - (maalesef|rica ederim|efendim|hanımefendi|beyefendi|sizin için|kontrol ediyorum|oluşturdum|oluşturuldu|gönderiyorum|kaç kişi*|dilerim|dileriz)
customer_cues:
  - (istiyorum|istiyordum|isterim|istemiştim|kaybettim|unuttum|gelmedi|ulaşmadı|çalışmıyor)
  - (yardımcı olur misiniz|yardımcı olabilir misiniz|yardım eder misiniz|kim arıyor|kimsiniz|ilgilenmiyorum|evet benim|yardımınız için|bir sorunum|bir sorum)
customer_hints:
  - (alo|benim|bana|paketim*)
  - (hesabım*|siparişim*|rezervasyonum*|randevum*|kartım*|bakiyem*|faturam*|şifrem*|kargom*|numaram*|internetim*|param*|eşim*|adresim*)
  - (bu kadar|hayır teşekkürler|yok teşekkürler|evet lütfen|size de|ne kadar|benim için|kolay gelsin)

# Conversation faults. docs/contributing/word-lists.md says what each list is for.
word_endings: >-
  lar ler im um m in un n iniz unuz niz nuz imiz umuz miz i u si su yi yu ni nu a e ya ye na ne da de ta te nda nde dan
  den tan ten nin nun la le yla yle ki dir dur lik luk li lu b>p g>k d>t mak mek ma me di du ti tu yor iyor uyor acak
  ecek mis mus iz uz yiz yuz siniz sunuz sin sun ken ca ce
endings_in_a_row: 3
stem_letters: 5
# The verb ends a Turkish clause, and the question word stands just before it.
verb_endings: [yorum, yoruz, dim, dum, tim, tum, acagim, ecegim, acagiz, ecegiz, mistir, mustur, mektedir, maktadir,
  nedir, miyim, misiniz, ederim, ederiz, iyor, uyor, abiliriz, ebiliriz, caktir, cektir]
abbreviations: [dr., sn., no., cad., sok., mah.]
grammar_words: >-
  ben beni bana benim sen siz sizi size sizin sizden biz bize bizim o onu ona onun bu bunu buna bunun şu şunu burada
  orada ve veya ya yoksa ama fakat ile için de da ki mi mı mu mü misiniz miyim mıyım muyum miydi mıydı muydu midir mıdır
  ne nedir neydi nelerdir hangi hangisi nasıl var yok değil değildi hayır evet tamam peki okay mhm şey yani işte efendim
  lütfen acaba rica şimdi hemen tekrar yine daha çok hiç herhangi tam olarak sadece zaten artık teşekkür teşekkürler
  ederim sağ tabii tabi güzel harika bey hanım beyefendi hanımefendi merhaba pardon özür dilerim dedim demiştim aslında
  yerine olan olsun olacak olur oldu olacaksınız olacaktı olmalı idi ye yi yı a e ı i u ü te ta ten tan den dan nin nın
  in ın un ün dır dir öyle böyle kadar önce öncelikle bunlar şunlar onlar bizi kendi kendiniz sizinle benimle biraz
  birazcık yalnızca kısaca tamı tamamdır yaklaşık ayrıca yeniden şöyle hani zahmet olmazsa hocam abi abla pekala
  anlaşıldı süper ilgili dair göre gibi hakkında misin mısınız miyiz miydiniz olacaktır olmuştu olduğunu olduğu oluyor
  olsa olabilir idiniz nasıldı neler neyi buyurun buyrun kusura bakmayın affedersiniz la le yla yle na nı ni şeye şeyi
  şeyler
vague_words: >-
  hesap sistem bugün almak alabilir alayım alalım söyler söyleyebilir söyleyin verir verebilir öğrenebilir paylaşır
  paylaşabilir iletir belirtir teyit doğrular doğrulama onaylar edebilir eder etmek ediyorsunuz edersiniz ettiniz
  istiyorsunuz istersiniz ister istiyorum isterim istemiştim istiyordum tercih uygun uyar doğru yanlış güncel mevcut
  kayıtlı güvenlik bilgi arama aramıştınız rezervasyon randevu sipariş yapmak yapalım yapayım yaptınız denediniz
  yardımcı olabilirim gerekiyor lazım ihtiyacım anladım anlıyorum mümkün mümkünse dakika saniye düşünüyorsunuz
  ulaşabiliriz ulaşabilirim gelmek geleceksiniz meydana geldi gerçekleşti iyi hata memnun yazdım ayırıyorum ayırtmak
  masa alabilirim alırım almam almamız söyleyiniz söylersiniz paylaşın paylaşınız iletin iletebilir belirtebilir
  tuşlayın tuşlar yazayım yazalım yazıyorum kaydedeyim hatırlatır hatırlıyor biliyor sorabilir sormam öğrenmem öğreneyim
  doğrulamak doğrulayabilir doğrulamam onay onaylayın işlem amacıyla tanımlı bağlı ait istediğiniz istiyordunuz
  istemiştiniz isteriz dersiniz düşünüyordunuz planlıyorsunuz arzu ederdiniz edeceksiniz edelim edeyim ediyorum olurdu
  müsait gelecek gelirsiniz geleceğiz katılacak yaptırmak yapılacak oluşturalım oluşturayım ayıralım ayırayım
  ulaşabileceğimiz ulaşalım arayabiliriz arayalım yaşandı yaşıyorsunuz anlatır yanınızda elinizde hazır devam hane rakam
  harf
ordinals: birinci, ilk; ikinci; üçüncü; dördüncü; beşinci; altıncı; yedinci; sekizinci; dokuzuncu; onuncu
terms:
  grammar: bir daha, bir kez daha, bir de, bir dakika, bir saniye, iyi günler, iyi akşamlar, o zaman, evde, evdeyim, bir
    kere daha, son olarak, ilk olarak, ilk önce, tam olarak, bu arada, zahmet olmazsa, rica etsem, tabii ki, şu an, şu
    anda, her şeyden önce, güvenlik için
  detail: doğum tarihi, doğum günü, doğdunuz, ne zaman doğdunuz, hangi tarihte doğdunuz, doğumlusunuz, doğum yılı, kaç
    doğumlusunuz, kaç yılında doğdunuz, hangi yıl doğdunuz, doğduğunuz tarih; isim, ismi, adınız, adı, adını, adım, ad
    soyad, adınız soyadınız, adınızı soyadınızı, adınız ve soyadınız, adınızı ve soyadınızı, isim soyisim, kiminle
    görüşüyorum, kimin adına, adınızı, isminizi, isminiz, isminiz soyisminiz, isminizi soyisminizi, isim ve soyisim, ad
    ve soyad, adı soyadı, kimin ismine, hangi isme, hangi isimle, kimle görüşüyorum, nasıl hitap; soyad, soyisim,
    soyismi; kızlık soyadı; kullanıcı adı; telefon numara, cep numara, cep telefonu numara, iletişim numara, irtibat
    numara, hangi numara, telefonunuz, telefon no, gsm numara, cep no, numaranız, ulaşabileceğimiz numara,
    ulaşabileceğimiz bir numara, ulaşabileceğim bir numara, cep telefonunuz; e posta, eposta, mail, e mail, email, e
    posta adres, mail adres, e mail adres, elektronik posta, eposta adres, email adres; adres, nerede oturuyorsunuz,
    açık adres, ikamet adres, ev adres, nerede yaşıyorsunuz, nerede ikamet; posta kodu; kapı numara; hesap numara, iban,
    iban numara, hesabınızın numara, hesap no; müşteri numara, abone numara, üye numara, üyelik numara, müşteri no,
    abonelik numara, abone no, müşteri kodu, tesisat numara, hizmet numara; sipariş numara, sipariş kodu, sipariş no,
    siparişin numara, siparişinizin numara; rezervasyon numara, rezervasyon kodu, referans numara, pnr, pnr kodu,
    başvuru numara, referans kodu, onay kodu, kayıt numara, dosya numara, bilet numara, pnr numara; poliçe numara,
    sözleşme numara, poliçenizin numara, poliçe no; fatura numara; takip numara, takip kodu, kargo numara, gönderi
    numara, kargo takip numara; uçuş numara; kart numara, kartınızın numara; şifre, parola; kimlik numara, tc, tc
    kimlik, tc kimlik numara, t c kimlik numara, tc numara, tckn, tc no, kimlik no, vatandaşlık numara; plaka, plaka
    numara; seri numara; son dört hane, son dört rakam; güvenlik kodu; son kullanma tarihi; oda numara; hata kodu, hata
    mesajı; doğum yeri; sayaç numara
  aspect: gün, tarih, ne zaman; saat, saat kaç, kaçta, hangi saat, saat kaça, kaça; nerede, nereye; nereden; neden,
    niçin, sebep, sebebi; kim; kaç, kaç tane, adet; ne kadar, tutar, miktar; ne zamandır, ne kadar süre, süre; yaş, kaç
    yaş; kişi sayısı, kaç kişi, kaç misafir, kaç kişilik, kaç yolcu, kaç yetişkin, misafir sayısı; beden, boy, boyut;
    renk; yıl, sene; tür, tip; şehir; marka; ne sıklıkla
  which: eski, önceki; yeni; başka, diğer, farklı; sonraki; son; fatura adres; teslimat; alış; varış, giriş; çıkış,
    gidiş, kalkış, gideceksiniz, gitmek; dönüş, döneceksiniz, dönmek, dönüyorsunuz; eşiniz, eşim; oğlunuz, oğlum;
    kızınız, kızım; çocuk, çocuğunuz; anne; baba; hasta; alıcı; gönderici; şirket, firma; doktor; sol; arka; sağ taraf
  word: sorun, problem, arıza, şikayet, sıkıntı, aksaklık; yeniden başlat, kapatıp aç, kapatıp açtınız, kapatıp açmayı,
    resetle, yeniden başlattınız, yeniden başlatmayı, kapatıp açtım, resetlediniz, reset, fişini çekip; ödeme, ödemek,
    ödeyeceksiniz, öde, ödeyecek, ödersiniz, ödeyeceğim, ödüyorsunuz, ödeme yöntemi, ödeme şekli; ilaç, ilacı; alerji,
    alerjik; ağrı; iptal; kaza; sigorta; fiyat, ücret; modem, router; kişi, misafir; numara; nakit, peşin; kargo, paket,
    gönderi; mağaza, şube; bagaj, valiz, bavul; ürün; teknisyen, usta; model; satın al; konaklama, konaklayacaksınız,
    kalacaksınız, kalmak, kalmayı, konaklamak
  weekday: pazartesi; salı; çarşamba; perşembe; cuma; cumartesi; pazar; yarın; dün; hafta sonu
  month: ocak; şubat; mart; nisan; mayıs; haziran; temmuz; ağustos; eylül; ekim; kasım; aralık
  time_of_day: sabah, öğleden önce; öğleden sonra; akşam; öğlen; gece
  colour: kırmızı; mavi; yeşil; siyah; beyaz; gri; sarı; pembe; lacivert; kahverengi; mor; turuncu; bej; gümüş
  size: küçük; orta; büyük
  period: aylık; yıllık; haftalık
  room: tek kişilik; çift kişilik; süit
  fuel: dizel, mazot; benzin; hibrit
  tier: temel; premium; standart
  meal: kahvaltı; öğle yemeği; akşam yemeği
entities:
  property: ev, evi, evim, evin, eve, müstakil, müstakil ev, evimiz, evler; daire, apartman dairesi, rezidans; yazlık;
    villa; dükkan, işyeri, iş yeri; arsa; ofis; depo; tarla
  account: vadesiz, vadesiz hesap, cari hesap, maaş hesap; vadeli, vadeli hesap, birikim, tasarruf, mevduat, birikim
    hesap, tasarruf hesap; döviz hesap, dolar hesap, euro hesap; yatırım hesap; altın hesap; ortak hesap; emeklilik
  card: banka kart, bankamatik kart, debit kart, maaş kart; kredi kart; sanal kart; ön ödemeli kart; ek kart
  loan: konut kredi, ev kredi; taşıt kredi, araç kredi; ihtiyaç kredi
  vehicle: araba, otomobil, araç, aracım, aracı; motosiklet, motor, scooter, motorsiklet; kamyonet, minibüs; kamyon;
    tekne; karavan; bisiklet
  insurance: kasko, araç sigorta, araba sigorta; trafik sigorta; konut sigorta, ev sigorta, ev poliçe, konut poliçe;
    sağlık sigorta, sağlık poliçe, tamamlayıcı sağlık; hayat sigorta; seyahat sigorta; dask, deprem sigorta; işyeri
    sigorta
  connection: internet, fiber, wifi, adsl, ev internet; televizyon, tv; sabit hat, ev telefon, sabit telefon; cep
    telefon, mobil hat, mobil hattı, cep hattı, cep hat, mobil, gsm hat, faturalı hat
  utility: doğalgaz, doğal gaz, gaz; elektrik; su fatura, su abonelik, su sayacı, suyu, su borcu, su için
  appliance: çamaşır makine; bulaşık makine; kurutma makine; buzdolabı, buzdolap; dondurucu; fırın; kombi; klima;
    süpürge; şofben, termosifon; mikrodalga
  device: dizüstü, laptop, bilgisayar; tablet; yazıcı; monitör
  pet: köpek; kedi; tavşan; kuş
  travel: uçuş, uçak bilet, uçak; otel; kiralık araç, araç kiralama; tren; otobüs; feribot

interjections: [şey, yani, işte, efendim, lütfen, pardon, affedersiniz, özür dilerim, kusura bakmayın, tamam, peki,
  evet, ya, ama, aslında, acaba, bir dakika, durun, teşekkürler, teşekkür ederim, mhm, ve, beyefendi, hanımefendi, ha,
  hocam, abi, bakın, yahu, ay, şimdi, bir saniye, hayda, kardeşim]

requests:
  - (nedir|neydi|nelerdir|ne zaman*|ne kadar*|ne için|ne olsun|ne olacak|ne oldu|kaç|kaçta|kaçtır|kaçtı|kaçıncı|hangi*|nere*|niçin|kimin*|kim|nasıl)
  - (alabilir|öğrenebilir|sorabilir|rica edebilir|teyit edebilir|isteyebilir) (miyim|miyiz)
  - (söyler|söyleyebilir|verir|verebilir|paylaşır|paylaşabilir|iletir|iletebilir|belirtir|belirtebilir|teyit eder|doğrular|tekrarlar|tekrar eder|okur) misiniz
  - (kaça|kaçtan|kaçında|kaçınız|kaçıydı|kimdi|kime|neler|ne şekilde|ne tür|ne renk|ne marka|ne beden|ne sıklıkla|ne olarak|ne olurdu|ne istersiniz|ne alırsınız|ne arzu|ne idi)
  - (hatırlatır|hatırlatabilir|tuşlar|yazdırır|bildirir|doğrulayabilir|teyit edebilir|anlatır|anlatabilir|okuyabilir|girer) misiniz
  - (öğreneyim|alalım|paylaşın|paylaşınız|tuşlayın|tuşlayınız|giriniz|iletiniz|rica edeceğim|rica edicem|isteyeceğim|ihtiyacım olacak|ihtiyacımız var|söylerseniz|paylaşırsanız|verirseniz)
  - (almam|öğrenmem|sormam|doğrulamam|teyit etmem) (gerek*|lazım)
  - (almam|öğrenmem|paylaşmanız|söylemeniz) mümkün (mü|müdür)
  - (alayım|söyleyin|söyleyiniz|belirtin|belirtiniz|rica edeyim|rica ediyorum|ihtiyacım var|rica etsem)
  - nasıl bir
not_requests:
  - (her|bir) (ne kadar|ne zaman)
  - (ne kadar|kaç|nerede|hangi*|ne zaman) ... (olduğuna|olduğunu|olacağını|geleceğini) (bak*|kontrol|bildir*|söyleyeceğim)
  - (ne zaman|nasıl|hangi*) (isterseniz|dilerseniz|uygunsa)
yes_no_questions: [mi, mu, misiniz, misin, miyim, muyum, miydi, muydu, midir, mudur, miydiniz, muydunuz, miyiz, muyuz,
  mısın, musun, miymiş]
statement_starts: [tamam, peki, anladım, teşekkürler, teşekkür ederim, harika, maalesef, tamamdır, pekala, süper,
  anlıyorum, not aldım]
not_statement_starts: [tamam mı]
topic_starts: [peki, gelelim]
nudges: [lütfen, bir de, ve, rica etsem, son olarak, tekrar]
pleas: [lütfen, rica etsem]
figure_aspects: {day: [gün], time: [saat], count: [kaç, kişi sayısı]}
worded_details: [isim, soyad, kızlık soyadı, kullanıcı adı, e posta, adres, şifre, hata kodu, doğum yeri]
common_details: [isim, adres, soyad]
alternatives: [yoksa, veya, ya da]
destinations:
  - (nereye|şehre|şehire|havalimanına|hesaba|hesabınıza|istasyona|adrese|şubeye|tarihe)
origins:
  - (nereden|şehirden|ilden|havalimanından|hesaptan|hesabınızdan|istasyondan|adresten|şubeden|tarihten)
agreements: [var, elbette, evet var, yanımda, burada, tabii ki, sanırım]
pointers: [bu, bunu, onu, o, şunu, orada, bunun]
anything_else: [olabileceğim (başka|) (bir|) (konu*|şey*|işlem*),
  başka (bir|herhangi bir|) (şey*|konu*|iste*|soru*|işlem*|arzu*|talep*|talebi*|yardım*|ihtiya*), yardımcı olabileceğim,
  (hepsi|) bu kadar mı, farklı bir (konu*|işlem*), eklemek istediğiniz, sormak istediğiniz, başka nasıl,
  (aklınıza takılan|başkaca), başka (var mı|ne|bir emriniz|bir hizmet*), anything else]
help_offers: [nasıl yardımcı (olabilirim|olabiliriz|olayım), nasıl yardım edebilirim, (sizin için) ne yapabilirim,
  (hangi|ne) konuda yardımcı, (nasıl|ne şekilde) (destek|yardımcı) (olabilirim|olabiliriz|olalım),
  (ne|hangi konu) (için|hakkında) (aramıştınız|arıyorsunuz|aradınız), hangi konuda destek,
  (arama nedeninizi|arama sebebinizi|yapmak istediğiniz işlemi)]
not_help_offers: [(bu konuda|başka) nasıl yardımcı]
routine_questions: [doğru (mu|mudur), değil mi, uygun (mu|mudur), olur mu, tamam mı, onaylıyor musunuz,
  (orada|hatta) mısınız, duyuyor musunuz, sesim geliyor, nasılsınız, kodlar mısınız, heceler misiniz,
  devam (edelim|edeyim|edebilir|etmek ister) (mi|miyim|miyiz|misiniz), hazır mısınız, nasıl yazılıyor,
  (anlaşıldı|anlatabildim|oldu|düzeldi) (mı|mu), şimdi (çalışıyor|oldu|nasıl)]
offers_to_act: [(ayırtayım|yapayım|oluşturayım) mı, göndereyim mi]
read_backs: [doğru (mu|mudur), değil mi, teyit ediyorum, tekrar ediyorum, dediniz, demiştiniz, doğru anladıysam,
  onaylıyor musunuz, (teyit|tekrar) (edeyim|edelim),
  (özetliyorum|özetle|doğru anlamış mıyım|doğru anladım mı|olarak not aldım)]
question_tags: [o zaman, yani, öyle mi, değil mi]
not_read_backs:
  - (teyit|tekrar) (edeyim|edelim) ... (neydi|nedir)
repeat_requests:
  - (tekrar eder|tekrarlar|tekrar edebilir|tekrarlayabilir|tekrar söyler|bir daha söyler|tekrar sorar|tekrar alabilir|yavaş söyler|yavaş konuşur)
  - (anlamadım|anlayamadım|duyamadım|duymadım|duyamıyorum|ne dediniz|ne demiştiniz|ne sordunuz|soru neydi|nasıl yani|ne demek|sesiniz kesil*|sesiniz gitti|ses kesil*|ses gitti|sesiniz gelmi*|hat kesil*)
  - (tekrar|bir daha|yeniden) (söyleyin|sorun|söyleyebilir|sorabilir|alayım|edin|söyler|eder)
  - (tekrarlayın|tekrar lütfen|bir daha lütfen|neyi sordunuz|neyi istediniz|ne istemiştiniz|ne sormuştunuz|ne diyordunuz|ne dedin|kaçırdım|dalmışım|dinleyemedim|anlaşılmadı|anlaşılmıyor|hangi numara*|neyimi|nerede kalmıştık)
  - (ses|sesiniz) (çok|) (az|kısık|boğuk|kesik|uzaktan|gidip)
  - (çekmiyor|yüksek sesle|daha yavaş)
not_repeat_requests:
  - (neden|niye|niçin) ... (anlamadım|anlayamadım)
likewise: [aynı*, (o|bu) da, yine aynı]
already_answered:
  - (az önce|demin|biraz önce|zaten|daha önce|başta|daha yeni|şimdi) ... (söyledim|söylemiştim|verdim|vermiştim|dedim|demiştim|belirttim|ilettim|paylaştım|sordunuz|sormuştunuz|cevapladım)
  - (söyledim|dedim|verdim|söylemiştim|vermiştim|demiştim|sordunuz) (ya|zaten|az önce|demin)
  - (dediğim|söylediğim|belirttiğim) gibi
  - (ikinci|üçüncü|dördüncü|kaçıncı) (kez|defa|kere) (söyl*|sor*)
  - kaç (kere|defa|kez) (söyl*|daha|sor*)
  - tekrar (ediyorum|söylüyorum)
puzzlement: [efendim, pardon, ne, neyi, nasıl, buyurun, affedersiniz, hangisi]
puzzled_echoes: [mı, mu, ne, neyi, pardon, efendim, hangi*, dediniz]
mishearings: [anlayamadım, duyamadım, sesiniz kesil*, ses kesil*, tekrar (eder|edebilir), tekrarlar, kodlar, heceler,
  doğrusu (nedir|neydi), (sesiniz|ses) (gitti|gelmedi|kesik|az geliyor), (anlamadım|duymadım|kaçırdım|alamadım),
  hat (kesildi|gitti)]
setbacks: [dolu, doludur, tükendi, tükenmiş, geçersiz, hatalı, eksik, bulamadım, bulamıyorum, bulunamadı, eşleşmi*,
  görünmüyor, (müsait|uygun|mümkün) değil, yer yok, kalmadı, reddedildi, (kayıt|boşluk|yerimiz|stok*) yok,
  (deneyin|deneyiniz|deneyelim), şimdi ... (basın|tıklayın|takın|çıkarın), süresi (dolmuş|doldu),
  (bulunmuyor|bulunmamaktadır|çıkmıyor|çıkmadı|uyuşmuyor|uyuşmadı|ulaşamadım|ulaşamıyorum|göremiyorum|göremedim|kapalıyız|doluyuz|dolmuş|kalmamış)]
regrets: [maalesef, ne yazık ki, üzgünüm]
new_tasks: [bir de, ayrıca, başka, diğer, ikinci, (bir|tane) daha, yerine, değiştir*, aslında, bi de, ilaveten,
  ek olarak, peki ya, vazgeçtim]
one_more: [başka, daha, tekrar, farklı]
another_one:
  - (başka|diğer|ikinci|öbür) (bir|) (hesa*|sipariş*|kart*|rezervasyon*|fatura*|kişi*|numara*|adres*|poliçe*|randevu*|hat*)
  - (fatura*|sipariş*|ödeme*|havale*) daha
  - yanlış (verdim|söyledim|vermişim|söylemişim)
  - baştan (başla*|alalım)
  - (taşındım|değişti)
other_people: [(eşim|oğlum|kızım|annem|babam|kardeşim|arkadaşım) (için|de|da|adına),
  (eşimi|oğlumu|kızımı|annemi|babamı), başkası, (eşim|oğlum|kızım|annem|babam) (de|da),
  (eşime|oğluma|kızıma|anneme|babama|eşimin|oğlumun|kızımın|annemin|babamın)]

spelling_requests: [hecele*, kodla*, nasıl yazılıyor]
spelling_words: [tire, nokta, çift, adana, ankara, bolu, bursa, ceyhan, çanakkale, denizli, edirne, fatsa, giresun, hatay, ısparta, izmir, istanbul, jandarma, kars, kayseri,
  lüleburgaz, malatya, manisa, muş, niğde, ordu, ödemiş, polatlı, rize, samsun, sinop, sivas, şırnak, tokat, trabzon, uşak, urfa, ünye, van, yozgat, zonguldak, nın, nin, nun, ın, in, un, sı, si]
saying_again: [tekrar*, bir (kez|) daha, yani]

greetings: [merhaba, merhabalar, günaydın, iyi (günler|akşamlar), selam, selamlar, hayırlı (günler|akşamlar|sabahlar),
  iyi sabahlar, tünaydın]
not_greetings: [iyi (günler|akşamlar) (dilerim|dileriz)]
welcomes: [hoş geldiniz, (görüşmemiz|görüşmeler*|görüşmeniz|bu görüşme) ... (kayıt|kaydedil*), hoş geldin,
  (hattına|merkezine|hizmetlerine) (bağlandınız|ulaştınız), (kalite|güvenlik) ... (kayıt altına|kaydedil*)]
not_welcomes: [aramıza hoş geldiniz, (ailemize|ailesine) hoş geldiniz]
thanks_for_calling:
  - (aradığınız|ulaştığınız|tercih ettiğiniz) için teşekkür*
  - (aramanız|çağrınız|iletişime geçtiğiniz|aradığın) için teşekkür*
not_thanks_for_calling: [geri aradığınız için]
introductions: [(benim|) (adım|ismim), ile görüşüyorsunuz, ben ... (sanal|dijital|yapay zeka) asistan*,
  ben ... (asistanınız|temsilciniz|danışmanınız|temsilcisi|asistanı), (ile|la|le) görüşmektesiniz]
not_introductions: [(ilk|sonraki|son|ikinci|bir|birinci) adım, adım adım,
  (tekrar|bu arada|hatırlatayım) (benim|) (adım|ismim), (üçüncü|diğer|her|bu|önemli) adım]
namings: [ben, adım, ismim]
namings_after: [ben, konuşuyor, hizmetinizde]
not_namings_after: [ben (de|size|sizi|hemen|şimdi|bir|kontrol)]
name_links: [size, nasıl, buyurun, bey, hanım]
identity_questions: [kiminle, kimsiniz, kim arıyor, adınız*, isminiz*, hangi (firma*|şirket*|birim*|departman*),
  nereden arıyorsunuz, nereyi aradım, (robot|insan|makine|bot) (musunuz|mu|mısınız), gerçek bir (insan*|kişi*), kimle,
  kim (bu|konuşuyor|dediniz|acaba), (orası|burası) ... (mı|mu|neresi), neresi, kimi (sorayım|isteyeyim|aradım),
  (isim|ismin|adın) (ne|neydi|nedir), doğru (yeri|numarayı) (mı|mu), yapay zeka (mı|mısınız)]
quotations: [(anons*|mesajda|ekranda)]
transfers:
  - (aktarıyorum|aktaracağım|aktarayım|aktarıyoruz|aktarmam|bağlıyorum|bağlayacağım|bağlayayım|bağlamam|yönlendiriyorum|yönlendireceğim|yönlendireyim|aktarılıyorsunuz)
  - (arkadaşım|yetkili*|uzman*) ... (ilgilenecek|devralacak|yardımcı olacak)
  - (aktarabilirim|aktarabilir miyim|aktaralım|aktarıcam|bağlayabilirim|bağlıyoruz|bağlıycam|yönlendirmem|yönlendirebilirim|devrediyorum|devredeceğim|devraldım|devralıyorum|aktarıldınız|aktarılacaksınız|aktarım*)
  - (arkadaşım|asistanımız) ... (aktardı|iletti|bahsetti|bilgi verdi)
  - (yetkilimi|müdürümü|yöneticimi|arkadaşımı) (çağır*|veriyorum|vereyim)
handovers:
  - (eşime|eşimi|anneme|annemi|babama|babamı|oğluma|oğlumu|kızıma|kızımı|kendisine|kendisini) (veriyorum|vereyim)
  - ben (eşiyim|kızıyım|oğluyum|annesiyim|babasıyım)
  - telefonu ... (veriyorum|vereyim)
not_transfers: [(hesab*|lira*|para*|tutar*) (aktarıyorum|aktaracağım|aktarayım)]
still_here: [buradayım, hattayım, duyuyorum, beklediğiniz için, beklettiğim için, hat (kesildi|koptu),
  (sizinleyim|geri geldim|burdayım)]
not_still_here: [için buradayım]
sign_offs: [rica ederim, dilerim, dileriz, tekrar arayabilirsiniz, ihtiyacınız olursa, (sorunuz|sorununuz) olursa,
  (bekleriz|iyi yolculuklar|geçmiş olsun|ne demek|görüştünüz|anket*|bize ulaşabilirsiniz|güle güle kullanın)]
wrap_ups: [bu kadar*, başka (bir şey|) yok, (hayır|yok) (teşekkür*|sağ), çok teşekkür*, hoşça kal*, görüşürüz,
  kolay gelsin, (hepsi bu|yeterli|başka sorum yok|sağ olun|tamamdır teşekkür*|iyi çalışmalar)]
help_wanted: [(bir|başka) (sorum|şey|konu), yardım*, sorunum var, bir şey (daha|soracağım), baştan (başla*|alalım),
  ana menü*]

hellos: [alo, aloo, hey, merhaba, allo, hu hu]
call_outs: [alo, aloo]
greetings_back: [iyi günler, günaydın, benim adım, geldim, buyurun]
presence_checks:
  - (hala|) (orada|orda|hatta|burada|burda|telefonda) (mısınız|mısın)
  - (sesim|ses) geliyor mu
  - (orada|hatta|) (kimse|biri) (var mı|yok mu)
  - (hat|telefon|bağlantı) (mı|) (kesildi|koptu|düştü|kapandı) (mi|mu|galiba)
  - (hat|telefon|bağlantı) (mı|mu) (kesildi|koptu|düştü|kapandı)
  - (kapattınız mı|gittiniz mi|ses gelmiyor|ses yok|dinliyor musunuz)
  - (orada|orda|hatta|burada|burda|telefonda) (mıydınız|mısınız hala)
  - (benimle|bende) misiniz
  - (beni|sesimi) (duyan|duyabilen) (var mı|yok mu|biri)
  - (sesim|ses) (size|) (ulaşıyor|duyuluyor|gidiyor) mu
  - (sesim|ses) gelmiyor mu
  - (beni|) duymuyor musunuz
  - (hat|telefon|bağlantı|görüşme) (kesildi|koptu|düştü|kapandı|gitti) (sanırım|herhalde|mi acaba)
  - (galiba|sanırım|herhalde) (hat|bağlantı|telefon) (kesildi|koptu|düştü|kapandı|gitti)
  - hat (mı gitti|gitti mi)
  - (beni unuttunuz mu|nereye gittiniz|nereye kayboldunuz|hala bağlı mıyız|hala hatta mıyım|hatta mıyız|kimsecikler yok mu)
  - (hiçbir şey|artık sizi|sizi artık) (duymuyorum|duyamıyorum)
  - telefonu mu kapattınız
  - (beni|sesimi|) (duyuyor|duyabiliyor) (musunuz|musun)
  - sesimi (alıyor|alabiliyor) (musunuz|musun)
curt_checks: [(kesildi|koptu|kapandı|düştü|gitti) (mi|mu), kimse yok]
not_presence_checks:
  - (günü|cumartesi|pazar|yarın|sonu|akşam|saat*|bugün) (de|da|) (orada|orda|burada) mısınız
  - (bilen|edecek|olabilecek|bakan|yapan|konuşan|ilgilenen|anlayan|başka|yetkili) (kimse|biri) (var mı|yok mu)
  - (televizyonda|cihazda*|kanalda) ses (yok|gelmiyor)
  - (siparişi|kaydı|hesabı|hesabımı|kartı|kartımı|hattımı|dosyayı|talebi|aboneliği*) kapattınız mı
  - (evde|şubede|mağazada|ofiste|serviste|günü|sonu) (kimse|biri) (var mı|yok mu)
  - şimdi (duyuyor|duyabiliyor) musunuz
sound_checks: [(duyuyor|duyabiliyor) (musunuz|musun), (sesim|ses) geliyor mu]
check_tails: [hala, acaba, yoksa, beni]
literal_tails: [yarın, cumartesi, pazar, bugün, hafta]
reported_speech: [(diyorlar|soruyorlar|bağırdım)]

rejects_last: [değil, değildi, yerine, demedim, istemedim, değilim, değiliz, dememiştim, istememiştim, istemiyorum,
  olmayacak, olmasın]
not_rejects_last: [değil mi, (sorun|önemli|problem|sıkıntı|emin|mümkün|belli|acil|fena) (değil|değilim)]
correction_cues: [dedim, demiştim, demek istedim, söyledim, söylemiştim, kastettim, istemiştim, yanlış, yanlışlık,
  hatalı, doğru değil, doğrusu, olacaktı, olmalı, olması (lazım|gerek*), düzelt*, yapalım,
  (karıştırdınız|karıştırmışsınız|karıştırdım|tam tersi|ters|yazılıyor|yazılır|diyecektim|kastetmiştim|demek istemiştim|diyorum|dediydim|olsun demiştim|değiştirin|değiştirelim)]
not_correction_cues: [dediğim gibi, (söylediğim|belirttiğim) gibi, (ne|nasıl) yapalım, öyle yapalım,
  yanlış (anlamayın|hatırlamıyorsam|değilse)]
restatements: [dedim, demiştim, demek istedim, olacaktı, doğrusu, demek istemiştim, kastettim, diyecektim, söylemiştim,
  olmalı, diye yazılıyor, olması (lazım|gerek*)]
second_thoughts: [aslında, vazgeçtim, daha doğrusu, en iyisi]
preambles: [(küçük|) bir şey (var|diyeceğim), devam etmeden, sözünüzü kestim ama]
mix_ups:
  - (sanırım|galiba|) bir (yanlışlık|karışıklık|hata|yanlış anlaşılma) (var|oldu|olmuş)
  - (küçük|ufak) bir düzeltme
denials_of_fact: [hayır, yok, yo, yanlış, öyle değil, değil, doğru değil, tam değil, yoo, yok yok, olmadı]
plain_noes:
  - (hayır|yok) (teşekkür*|sağ|gerek yok|sorun|bu kadar|tamam)
  - (hayır|yok) (hiç|henüz|istemiyorum|istemem|kalsın|önemli değil|bilmiyorum|yeterli)
soft_cues: [aslında, pardon, affedersiniz, bir dakika, durun, (benim|) (adım|ismim|soyadım), şey, ay, bir saniye,
  daha doğrusu]
links: [(benim|) (adım|ismim|soyadım), ben, o, ya, ye, a, e, da, de, soyadı, soyismim, ismi, doğrusu, biz, ama]
addressings: [(teşekkürler|ederim|merhaba|geldiniz|peki|tamam), sayın, doktor]
own_namings: [(adım|ismim|soyadım|soyismim), aslında, ben]
assertions: [(benim|bizim), ben, biz]
protests:
  - (öyle|ben öyle) (demedim|bir şey demedim|istemedim)
  - yanlış (anladınız|anlamışsınız|yazmışsınız|yazdınız|duydunuz|not aldınız|oldu|söylediniz)
  - (karıştırdınız|karıştırmışsınız|tam tersi|doğru değil)
  - (dedim|demiştim) (ben|ya|size)
not_protests: [dediğim gibi]
further_wishes: [bir de, ayrıca, (bir|tane) daha, ek olarak, veya, ya da]
concessions: [ama (olsun|tamam|neyse|peki), (olsa iyiydi|mümkünse|normalde|geçen sefer|sanıyordum|neyse)]
affirmations: [evet, tamam, doğru, aynen, olur, peki, harika, güzel, teşekkürler, teşekkür ederim, tabii]
not_affirmations: [doğru değil]
name_tails: [olacak, olacaktı, olsun, ya, ye, a, e, da, de, bey, hanım, dedim, demiştim, olmalı, efendim, lütfen, dan,
  den, tan, ten, ta, te, istiyorum, istemiştim]
acceptances: [özür*, pardon, kusura bakmayın, affedersiniz, haklısınız, benim hatam,
  yanlış (anlamışım|duymuşum|anladım|yazmışım), anladım, anlaşıldı, not (aldım|ettim|alıyorum), tabii ki, elbette,
  (düzeltme*|uyarı*|düzelttiğiniz) için,
  (çok|) (haklısın|doğru söylüyorsunuz|hata bende|hata bizde|karıştırmışım|karıştırdım|yanlış girmişim|yanlış almışım|yanlış not almışım|hay hay|sorun değil|üzgünüm|af edersiniz|anlıyorum),
  (uyardığınız|belirttiğiniz|bilgi*) için teşekkür*]
not_acceptances: [beklettiğim için özür*]
changes_made: [düzelt*, değiştir*, güncell*, (revize|düzenledim|düzenliyorum|çevirdim|çeviriyorum)]
undoings:
  - (sildim|siliyorum|çıkardım|çıkarıyorum|kaldırdım|kaldırıyorum|iptal)
  - (yazmışım|anlamışım|duymuşum|girmişim|almışım|sanmıştım|yazmıştım)
  - (yanlıştı|hataydı)

additions: [bir de, ayrıca, da, de, ek olarak, aynı zamanda, bu arada, diğer, aslında, hem, hakkında, sormak, istiyorum,
  istiyordum, (hazır|aklıma gelmişken|unutmadan|aramışken|yeri gelmişken|ilaveten|bi de|aynısı*|aynı şekilde),
  (soracaktım|soracağım|öğrenmek|bakabilir*|düşünüyorum|düşünüyoruz|ilgileniyorum|bakıyorum|teklif|fiyat*), var,
  (yapıyor|veriyor|kapsıyor) (mu|musunuz), olabilir]
troubles:
  - (çalışmıyor|açılmıyor|bozuk|bozuldu|arızalı|akıtıyor|lazım|gerekiyor|aynı sorun*)
  - (kopuyor|çekmiyor|ses yapıyor|süresi dol*|yavaş)
what_abouts: [peki, ya, ne kadar, ne durumda, nasıl, ne olacak, ne oluyor, için ne]
figure_questions: [ne kadar*, kaç (para|lira), (bakiye*|fiyat*|borc*|borç)]
pairings: [ve, ile, hem]
in_passing: [eskiden, önceden, (önceki|eski|sattığım|sattığımız)]
in_passing_after: [ile öde*, öde*, sattım, sattık, çarptı, çalışıyor, sorun yok, oturuyorduk, önünde, arkasında,
  (kapattım|kapattık|iptal ettim|taşındık|taşındım|bekleyebilir|kalsın|sorunsuz|gayet iyi|normal çalışıyor|iyi çalışıyor|istemiyorum|yok),
  (çekin|çekilsin|çekildi)]
moves: [aktar*, transfer*, havale*, virman*, eft, para (gönder*|yatır*|geçir*),
  (hesab*|vadesiz*|vadeli*|birikim*) ... (hesab*|vadesiz*|vadeli*|birikim*) ... (geçir*|gönder*|yatır*|atar|atın|atmak|taşı*)]
dismissals: [sadece ... (için arıyorum|soruyorum), ama (o|onda) (sorun değil|sorun yok|iyi), başka zaman]
other_things: [diğer*, başka]
pick_ups: [ikisi*, her iki*, sırayla, tek tek, ayrı ayrı, hangisi*, diğer*, ikinci*, öbür*, (ona|onu|onun için) da,
  önce ... sonra, (birer birer|teker teker|sırasıyla|her biri*), (ile|la|le|yla|yle|dan|den) başlayalım,
  (ona|oraya) (da|) (geleceğim|geçeceğiz|bakarız|bakacağım|döneceğiz), (ardından|sonrasında) (ona|onu)]
second_answers: [onda, o hesap*, o hesab*, orada, ekliyorum, ekledim, (onun|o) (fiyatı|bakiyesi|için|da), onu da]
yeses_and_noes: [evet, hayır, tabii, elbette, maalesef, olur, olmaz]
