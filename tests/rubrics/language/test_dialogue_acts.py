import re

import pytest

from rubrics.language import announces_hold, is_acknowledgement, is_backchannel, is_goodbye, is_question, is_voicemail


def cases(**by_language):
    return [
        (code, line.strip()) for code, text in by_language.items() for line in re.split(r"[|\n]", text) if line.strip()
    ]


def as_recognised(text):
    return re.sub(r"[.,!?¿¡،؟]", "", text).lower()


HOLDS = cases(
    en="""Let me place the order. | One moment, it looks like the system is slow. | I'll just be a second.
    Just give me one sec. | Could I ask you to hold? | Hold on a tick. | I'm going to place you on a short hold.
    Bear with me while it loads. | Okay, checking now. | Please give me a few moments. | Right, I'll have a look.
    I'll go and ask. | Hmm, let me think. | Please stay on the line while I connect you. | Wait, I'll get my wife.
    I need a second. | It'll take me a minute or two to find it. | Can you give me a minute? | I'm pulling it up.
    Please be patient while I process this. | Let me have a quick word with my colleague. | Half a second.
    I'll be back in two minutes. | I just have to look for it. | Processing your payment now, please wait.
    One moment. | Let me check. | Please hold. | Hold on, let me find my card. | Just a sec. | Bear with me.
    Give me a couple of minutes to look into it. | Uh, let me, let me just pull that up.
    I'll check that for you. | Do you mind if I put you on a brief hold? | Can you hold for me?
    Hang on, it's in the other room. | I'm going to look that up now. | This will take just a moment.
    Okay, I'm checking the system. | Wait a minute. | Thanks for holding. I need one more minute.
    No problem, one second. | I'll be right back. | A moment, please. | Let me see what I can do.
    I'll transfer you to billing. | Let me go and get my glasses. | Give me two ticks.
    Allow me a moment to review your file. | Lemme grab a pen. | Sure, looking that up for you.
    Just a moment | I'm just waiting for the system to load. | I don't know it offhand, let me look.
    Stay on the line, please. | May I place you on hold for two minutes? | I'll need a moment to find it.
    Let me quickly confirm that with my manager. | I'm going to run to the car and get it.
    Give me a moment to see if there's anything else. | Hold the line.
    Let me escalate that. | I may go quiet for a bit. | I'll have to ring the warehouse. | Just opening your file.
    The system's a bit slow today. | It shouldn't take long. | I'm retrieving your records. | Back in a tick.
    Let me check what your current balance is. | Sorry for the wait, just one more moment. | Hold please""",
    de="""Lassen Sie mich ein Hotel in der Nähe finden. | Moment mal. | Ich bin gleich wieder da. | Ich gucke mal.
    Einen Moment, das System lädt. | Augenblick, ich frage nach. | Das dauert einen kleinen Moment.
    Einen Moment bitte. | Ich schaue kurz nach. | Bleiben Sie bitte kurz dran.
    Moment, ich hole meine Karte. | Einen Augenblick. | Ich prüfe das für Sie. | Warten Sie mal kurz.
    Lassen Sie mich das kurz überprüfen. | Sekunde. | Ich verbinde Sie mit der Fachabteilung.
    Da muss ich eben nachfragen. | Bitte haben Sie einen Moment Geduld. | Ich sehe mir das mal an.
    Ganz kurz, ich such die Nummer raus. | Eine Sekunde | Bitte bleiben Sie in der Leitung.""",
    es="""Un momentito que lo miro. | Enseguida le atiendo. | Déjame ver. | Le pido un momento. | Ya le confirmo.
    Aguarde en línea. | Dame un segundo. | Voy a por la factura.
    Un momento, por favor. | Déjeme revisar. | No cuelgue. | Espere, voy a buscar mi tarjeta.
    Un segundito. | Permítame un instante. | Lo compruebo ahora mismo. | Le pongo en espera.
    Deme un minuto. | Espere por favor. | Voy a verificarlo en el sistema. | Manténgase en línea.
    Ahorita le checo. | Espera que lo busco.""",
    it="""Un secondo che controllo. | Rimanga in linea. | Ora guardo. | Le chiedo un attimo di pazienza.
    Aspetti un attimo. | Faccio una verifica. | Vediamo un po'.
    Un attimo. | Un momento, per favore. | Resti in linea. | Controllo subito.
    Aspetti che prendo la carta. | Mi faccia verificare. | La metto un attimo in attesa. | Attenda, prego.
    Solo un secondo. | Mi dia un minuto. | Le passo il collega. | Adesso verifico.
    Vado a prendere il contratto. | Do un'occhiata.""",
    tr="""Bir saniyenizi alacağım. | Hattan ayrılmayın. | Sistemden kontrol edeyim. | Biraz bekler misiniz?
    Hemen ilgileniyorum. | Bir bakayım.
    Bir saniye lütfen. | Hemen kontrol ediyorum. | Lütfen hatta kalın. | Bir dakika, kartımı bulayım.
    Bir dakika. | Sizi biraz bekleteceğim. | BEKLEYİN LÜTFEN | Hemen bakıyorum. | İlgili birime aktarıyorum.
    Bi saniye. | Kısa bir süre beklemenizi rica edeceğim. | Bir dakikanızı rica ediyorum.""",
    ar="""لحظات من فضلك. | ابق على الخط. | دقيقة واحدة. | خلني أشيك. | ممكن تنتظر شوي؟ | بس لحظة. | دعني أراجع حسابك.
    لحظة من فضلك. | دعني أتحقق. | انتظر قليلاً. | ثانية واحدة. | خليك معايا على الخط.
    استنى شوية أجيب البطاقة. | يُرجى الانتظار. | خليني أشوف. | سأتحقق من ذلك. | دقيقة لو سمحت.
    سأحولك إلى القسم المختص. | ثواني وأكون معك.""",
)

NOT_HOLDS = cases(
    en="""Let me look that up. All right, so there are two trains. | You'll need a bit more memory.
    I'll look elsewhere. | Please wait for our letter.
    Which box do I need to check? | I'll stay on the line until they arrive. | Let me talk to him and ring you later.
    Let me check. It looks like it was sent on Monday. | I waited one minute and it crashed.
    How long is the wait? | Let me explain how it works. | The check is in the mail. | I'll get the blue one.
    I need a second card. | You need to wait a few minutes after restarting it. | I'm looking for a flat.
    Let me know if you need more. | Thanks for holding. | I was on hold for an hour. | I can't wait.
    Are you the account holder? | I called a moment ago. | Hold on to your receipt.
    You put me on hold twice. | They told me to hold on and hung up. | Can you check my balance?
    I need to check my balance. | I'll check out on Friday. | It's one minute from the station.
    Don't put me on hold. | Please don't put me on hold again. | I've been waiting for weeks.
    I won't put you on hold. | Let me check. Okay, I found it, it ships today. | Wait, that's wrong.
    I'll check tomorrow and call you back. | At the moment it doesn't work. | There is a hold on my card.
    My second card is blocked. | I'll look forward to it. | I'd like to transfer money.
    Could you hold the room until six? | I can't hang on any longer. | Do you have a minute?
    I'm just checking whether my order shipped. | It worked for just a second.
    You wouldn't let me check in. | The site won't let me log in. | It doesn't let me see my bill.
    I need to find a hotel. | I need to find my order. | Why do I have to wait a minute every time?
    Let me apologise for that. | Let me speak to a manager. | Will it let me pay by card?
    Let me get a large pizza. | Let me ask, is delivery free?""",
    de="""Danke fürs Warten. | Im Moment geht das nicht. | Ich warte seit einer Stunde. | Ich suche ein Hotel.
    Haben Sie einen Moment Zeit? | Ich war ewig in der Warteschleife. | Ich kann nicht warten.
    Ich schaue morgen nach. | Ich rufe wegen der Rechnung auf Ihrer Seite an. | Können Sie das prüfen?
    Im Moment bitte nichts ändern.""",
    es="""Gracias por esperar. | Llamé hace un momento. | Llevo una hora en espera. | No puedo esperar.
    En este momento no funciona. | ¿Tiene un minuto? | Necesito consultar mi saldo. | Lo reviso mañana.
    Tengo un segundo pedido. | Estoy buscando un hotel.""",
    it="""Grazie per l'attesa. | Ho chiamato un attimo fa. | Sono in attesa da un'ora. | Non posso aspettare.
    Al momento non funziona. | Cerco un ristorante. | Ha un minuto? | Lo controllo domani.
    C'è un secondo addebito. | Devo prendere un appuntamento.""",
    tr="""Beklediğiniz için teşekkürler. | Bir saattir bekliyorum. | Bekleyemem. | Bir dakika önce aradım.
    Kiralık daire bakıyorum. | Kontrol eder misiniz? | Hesabımı kapatmayın.""",
    ar="""شكراً على الانتظار. | أنا أنتظر منذ ساعة. | لا أستطيع الانتظار. | اتصلت قبل لحظات. | حاولت مرة ثانية.
    سأتحقق غداً. | عندي بطاقة ثانية.""",
)


@pytest.mark.parametrize(("code", "text"), HOLDS)
def test_hold_announced(code, text):
    assert announces_hold(text, code)
    assert announces_hold(as_recognised(text), code)


@pytest.mark.parametrize(("code", "text"), NOT_HOLDS)
def test_no_hold_announced(code, text):
    assert not announces_hold(text, code)
    assert not announces_hold(as_recognised(text), code)


@pytest.mark.parametrize(
    ("code", "text", "announces"),
    [
        ("en", "I need to check my last bill.", False),
        ("en", "I just need to find out why it was declined.", False),
        ("en", "The page is still loading.", False),
        ("en", "I need to check my calendar.", True),
        ("en", "I need to check my last bill, one moment.", True),
        ("de", "Ich muss meine letzte Rechnung prüfen.", False),
        ("es", "Tengo que revisar la última factura.", False),
        ("it", "Devo controllare l'ultima bolletta.", False),
        ("tr", "Faturamı kontrol etmem gerekiyor.", False),
        ("ar", "أحتاج أن أتحقق من فاتورتي.", False),
    ],
)
def test_why_a_caller_rang_announces_no_hold(code, text, announces):
    assert announces_hold(text, code)
    assert announces_hold(text, code, by_caller=True) is announces


def test_a_rubric_adds_its_own_hold_phrases():
    assert not announces_hold("The hamsters are running!", "en")
    assert announces_hold("The hamsters are running!", "en", extra=["hamsters are running"])


KINDS = {
    is_backchannel: (
        cases(
            en="Mm-hm. | uh huh | Yeah, right. | um", de="Ach so.", es="Ajá, sí.", it="Certo.", tr="Hı hı.", ar="أيوه"
        ),
        cases(en="Okay? | No. | Yes, the blue one.", de="Ja, morgen.", tr="Hayır."),
    ),
    is_acknowledgement: (
        cases(
            en="""Certainly. | Sure, take your time. | No problem, I'll wait. | Okay, thank you so much.
            Yes, that's fine.""",
            de="Ja, gerne. | Kein Problem, ich warte.",
            es="Claro, aquí espero. | Sí, no hay problema.",
            it="Va bene, faccia pure. | Sì, grazie.",
            tr="Tabii, bekliyorum. | Tamam, sorun değil.",
            ar="طيب، خذ وقتك. | حسناً، شكراً.",
        ),
        cases(en="Okay, and cancel the other one. | No, I can't wait. | Hello?", es="Sí, el martes."),
    ),
    is_question: (
        cases(
            en="can you book that | okay so what time is it | is it covered | and how much is that | It's covered?",
            de="können sie das buchen | wann kommt das paket",
            es="cuánto cuesta | me puede decir el saldo",
            it="quanto costa | mi può dire il saldo",
            tr="yarın gelir mi | ne zaman gelir",
            ar="هل يمكنك الحجز | وين طلبي",
        ),
        cases(
            en="what i need is a refund | i know what it is | have a good day | will do | That is all.",
            de="wie gesagt es ist kaputt",
            es="como le dije no funciona",
            it="come le dicevo non funziona",
            tr="tamam anladım",
            ar="شكرا جزيلا",
        ),
    ),
    is_goodbye: (
        cases(
            en="Bye now. | Have a great rest of your day! | Take care.",
            de="Auf Wiederhören. | Schönen Tag noch!",
            es="Que tenga un buen día. | Hasta luego.",
            it="Buona giornata. | Arrivederci.",
            tr="İyi günler dilerim. | Hoşça kalın.",
            ar="مع السلامة",
        ),
        cases(
            en="Thank you for calling Acme. | I'll take care of it. | I can see you paid. | I have a flight at six.",
            de="Guten Tag.",
            es="Buenos días.",
            it="Buongiorno.",
            tr="İyi günler, nasıl yardımcı olabilirim?",
            ar="السلام عليكم",
        ),
    ),
    is_voicemail: (
        cases(
            en="""Hi, it's Sam. Leave a message after the beep. | The number you have dialed is not in service.
            Your call has been forwarded to an automated voice messaging system.
            Hey, I'm not here right now, leave a message.""",
            de="Bitte sprechen Sie nach dem Signalton.",
            es="Deje su mensaje después del tono.",
            it="Lasciate un messaggio dopo il segnale acustico.",
            tr="Aradığınız kişiye şu anda ulaşılamıyor.",
            ar="الرجاء ترك رسالة بعد سماع الصافرة",
        ),
        cases(
            en="""My voicemail isn't working. | Would you like to leave a message?
            You left me a message yesterday. | This is about my voicemail. | Sorry I missed you.
            She can't take your call right now.""",
            de="Meine Mailbox geht nicht.",
            es="Mi buzón de voz no funciona.",
            it="Vuole lasciare un messaggio?",
            tr="Mesaj bırakmak ister misiniz?",
            ar="هل تريد ترك رسالة؟",
        ),
    ),
}


@pytest.mark.parametrize("kind", KINDS, ids=lambda kind: kind.__name__)
def test_what_a_turn_does(kind):
    yes, no = KINDS[kind]
    assert [text for code, text in yes if not kind(text, code)] == []
    assert [text for code, text in no if kind(text, code)] == []
