# The lists are explained in en.yaml.
menu_choices:
  - (0|1|2|3|4|5|6|7|8|9) (i|ı|u|ü|yi|yı|yu|e|a|ye|ya|) (tuşlayın*|basın|basınız|tuşuna)
  - (biri|bire|ikiyi|ikiye|üçü|üçe|dördü|dörde|beşi|beşe|altıyı|altıya|yediyi|yediye|sekizi|sekize|dokuzu|dokuza|sıfırı|sıfıra|yıldızı|yıldıza|kareyi|kareye) (tuşlayın*|basın|basınız)
  - (ana|üst|önceki) menü*
  - tekrar dinlemek için
  - dahili ... biliyorsanız
  - for english
menu_prompts:
  - (birkaç kelimeyle|birkaç kelime ile|kısaca söyle*|kısaca belirt*|diyebilirsiniz)
  - (hatalı|geçersiz|eksik) (bir|) (tuşlama|seçim|giriş)
keypad_requests: [tuşlayın*, tuşlar mısınız, tuş takım*, kare tuşuna]
keypad_misses: [(tuşlama|giriş) (yapmadınız|yapılmadı|algılanmadı), (alamadım|anlayamadım|algılayamadım), tekrar deneyin*]
queue_messages:
  - (temsilcilerimiz*|operatörlerimiz*|hatlarımız*|yetkililerimiz*|danışmanlarımız*) ... ... (meşgul*|dolu*|hizmet vermekte*|hizmet veriyor|görüşme*)
  - (çağrınız|aramanız) bizim için (çok|) (önemli*|değerli*)
  - (çağrınız|aramanız) ... (yanıtlanacak*|cevaplanacak*|aktarılıyor|aktarılacak*)
  - ilk (müsait|uygun|boşalan) (müşteri|) (temsilci*|operatör*)
  - (sıradasınız|sıranız|sıradaki yeriniz)
  - (tahmini|ortalama) bekleme süre*
  - (çağrı yoğunluğu*|yoğunluk nedeniyle)
  - (hatta kalınız|hattan ayrılmayınız|beklemeye devam edin*|lütfen bekleyiniz)
recording_notices:
  - (görüşme*|çağrı*|konuşma*) ... ... (kayıt altına|kaydedil*)
advertisements:
  - biliyor (muydunuz|musunuz)
  - (sitemizi|adresini|adresimizi) ziyaret
  - uygulamamız* (hemen|) (indir*|kullan*)
  - (kampanya*|fırsat*) ... (yararlan*|kaçırma*|faydalan*)
  - (hemen başvur*|beklerken|www)
  - (detaylı|ayrıntılı|daha fazla) bilgi için
first_person: [ben, benim, bana, beni, bakıyorum, ediyorum, görüyorum, yapıyorum, buldum, baktım, ettim, bakayım, edeyim, aktarıyorum, bekleteceğim]
company_voice: [biz, bizim, bize, bizi, sunuyoruz, yanınızdayız, hizmetinizdeyiz, teşekkür ederiz]
back_from_hold:
  - (beklediğiniz|sabrınız) için teşekkür*
  - beklettiğim için
