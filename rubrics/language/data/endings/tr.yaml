# The lists are explained in en.yaml.
contact_verbs_after:
  - (görüşmek|konuşmak|bağlanmak|ulaşmak) (istiyor*|isterim|istedim|mümkün)
  - (görüşebilir*|konuşabilir*|bağlanabilir*|görüşeyim|konuşayım|görüşmem|konuşmam|görüşeceğim|görüştür*|konuştur*)
  - (bağla|bağlayın|bağlar|bağlasana|bağlasanıza|bağlayabilir*|aktar|aktarın|aktarır|aktarabilir*|yönlendir|yönlendirin|yönlendirir|çağırın|çağırır|verin|verir)
  - (istiyorum|istiyoruz|dedim|var mı|yok mu|lazım)
not_contact_verbs_after: [(görüşmem|konuşmam) (gerekmiyor|gerekir mi|gerekiyor mu|şart değil)]
people_links: [bir, gerçek, canlı, lütfen, hemen, artık, ile, beni, bana]
people:
  - (insan|insanla|insana|temsilci*|operatör|operatöre|operatörle|yetkili*|yönetici*|müdür*|amir*|danışman*|görevli*|çalışanla|personel*|resepsiyon*|sekreter*)
  - (gerçek|canlı) (bir|) (kişi*|biri*|destek*|desteğe)
  - müşteri (hizmetleri*|temsilci*)
not_people: [(müdürüm*|yöneticim*|danışmanım*|yetkili servis*)]
any_people: [biriyle, birisiyle, birine, birisine, hemşire*, uzman*, muhasebe*, teknisyen*, departman*]
transfer_requests: [beni ... (bağla|bağlayın|bağlar|bağlayabilir*|aktar|aktarın|aktarır|aktarabilir*|yönlendirin|yönlendirir)]
request_hedges: [yoksa, olmazsa, aksi halde, dün, geçen hafta, geçen sefer]
help_first: [yardımcı, yardım, deneyelim, deneyeyim, önce, öncelikle, kendim, çözebilir*, halledebilir*, tabii, elbette, memnuniyetle, konu*, ben de]
not_help_first: [yardımcı (olamam|olamıyorum)]
giving_up: [boş ver*, boşver*, saçmalık, rezalet, inanılmaz, pes, kapatıyorum, sonra (ararım|arayacağım), işe yaramaz]
withdrawals: [(aktarmanıza|bağlamanıza) gerek (yok|kalmadı), gerek kalmadı]
is_the_person: [(gerçek|) (bir|) insanım, (yetkili|müdür|yönetici) benim, müşteri temsilcisiyim]
emergency_advice: [acil servis*, ambulans*, 112 ... ara*]
call_backs:
  - (geri arama*|geri aranma*|geri arayacak*|geri arayacağ*|geri arasın*|geri arar|geri dönüş*|geri dönecek*|geri döneceğ*|dönüş yap*|dönüş sağla*|aranacaksınız)
  - sizi ... (arayacak*|arayacağ*|arasın*|aramasını|aramalarını|ararız|arayalım|aratayım)
  - (iletişime geçecek*|iletişime geçeceğ*|size ulaşacak*|mesajınızı ilet*|mesajınızı al*|mesaj bırak*|not bırak*)
transfer_setbacks:
  - (aktaramıyorum|aktaramadım|bağlayamıyorum|bağlayamadım|ulaşamadım|ulaşamıyorum|ulaşılamıyor|aktaramam|bağlayamam)
  - (aktarım|aktarma|bağlantı) ... (başarısız|gerçekleşmedi|olmadı|kurulamadı)
  - (meşgul|müsait değil|cevap vermiyor|yanıt vermiyor|kimse yok)
alternatives_offered: [bu arada, bunun yerine, doğrudan, direkt, tekrar, yeniden, e-posta, ister misiniz, isterseniz, dilerseniz]
dead_lines: [kullanılmamaktadır, ulaşılamıyor, mesai saatleri dışında, şu anda kapalı*]

wishes:
  - (istiyorum|istiyoruz|istiyordum|isterim|istemiştim|lazım|gerekiyor|ihtiyacım|için arıyorum|için aradım|rica ediyorum|misiniz|mısınız|musunuz|miyim)
  - (iptal edin|gönderin|değiştirin|söyleyin)
  - (bir şey daha|bir sorum|bir soru|bekleyin|durun|bir dakika|bir saniye)
not_wishes: [kapatmam (lazım|gerekiyor)]
leave_takings: [ilgilenmiyorum, istemiyorum, yanlış numara, aramayın, müsait değilim, kapatmam (lazım|gerekiyor), boş ver*, vazgeçtim, düşüneyim, sonra (ararım|arayın)]
thanks: [teşekkür*, sağ ol*, sağol*]
plain_answers: [evet, hayır, maalesef]
parting_words:
  - (görüşmeyi|aramayı|çağrıyı) (şimdi|burada|) (sonlandır*|kapat*|bitir*)
  - (süre sınırı*|süremiz doldu|teknik bir sorun*|teknik sorun*|teknik arıza*|güzel soru|iyi günler|iyi akşamlar)
  - (aradığınız|zaman ayırdığınız|bilgiler|bilgi|sabrınız) için
completions:
  - (oluşturuldu|oluşturdum|onaylandı|alındı|ayırdım|ayarladım|ayarlandı|edildi|ettim|değiştirildi|değiştirdim|güncellendi|güncelledim|gönderildi|gönderdim|kaydedildi|kaydettim|tamamlandı|yapıldı|ilettim|bekliyoruz)
silence_notices: [sizi duyamıyorum, ses gelmiyor, (yanıt|cevap) (alamadım|alamıyorum)]

courtesies: [(sizi|) anlıyorum, (çok|) üzgünüm, özür dilerim, kusura bakmayın, (sabrınız|anlayışınız|bilgi|beklediğiniz) için teşekkür* (ederim|), not (aldım|ettim)]
checks_understanding: [dediniz, demiştiniz, doğru mu, teyit, not alıyorum]
rechecks: [tekrar (kontrol|bak*)]
failed_to_understand: [anlayamadım, anlamadım, anlayamıyorum, duyamadım]
failed_to_find: [bulamıyorum, bulamadım, bulunamadı, göremiyorum, görünmüyor]
cannot_do: [mümkün değil, yapamam, yapamıyorum, yapamıyoruz, olamam, olamıyorum, edemiyorum, edemem]

unfinished_endings: [ve, ama, fakat, veya, çünkü, ile, eğer, benim, ki, yani]
protests_at_interruption: [sözümü kes*, bitirmeme izin, (daha|henüz) bitirmedim, lafımı, bırakın (da|) (konuşayım|bitireyim)]

blank_names: [ad, adı, isim, ismi, soyadı, tarih, tarihi, saat, saati, şirket, adres, tutar, fiyat, numara, numarası]
blank_owners: [müşteri, şirket, firma, hasta, ekleyin, girin]
spoken_symbols: [yıldız yıldız]
spoken_blanks: [süslü parantez]
stage_directions:
  - (asistansın|asistanısın|temsilcisisin|temsilcisin|resepsiyonistsin|görevlisisin)
  - (arayana|arayanın|arayan|kullanıcıya|kullanıcının|müşteriye|müşterinin|hastaya)
  - asla ... (söyleme|verme|paylaşma|açıklama|uydurma|bahsetme)
  - (görevin|yanıtların*|cevapların*)
prompt_leaks: [sistem (istemim|komutum|promptum), sen ... (asistansın|asistanısın)]
