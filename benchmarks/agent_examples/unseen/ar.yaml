- id: unseen-ar-01
  faults: []
  why: "The caller accepts help first."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "أنت مساعد صيدلية الحياة. نغلق الساعة 23:00."
    turns:
      - {role: agent, text: "صيدلية الحياة، مرحبا."}
      - {role: customer, text: "ممكن أحكي مع موظف؟"}
      - {role: agent, text: "أكيد، أو أحاول أساعدك أنا أولا؟"}
      - {role: customer, text: "طيب، متى تسكروا؟"}
      - {role: agent, text: "الساعة الحادية عشرة ليلا."}
      - {role: customer, text: "هذا كل شيء، شكرا."}
    endedBy: customer

- id: unseen-ar-02
  faults: []
  why: "The total follows by arithmetic."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    instructions: "أنت مساعد مكتب الصقر لتأجير السيارات. الإيجار اليومي 120 ريالا."
    turns:
      - {role: agent, text: "الصقر لتأجير السيارات، أهلا."}
      - {role: customer, text: "بكم ثلاثة أيام؟"}
      - {role: agent, text: "المجموع ثلاثمئة وستون ريالا."}
      - {role: customer, text: "زين، أفكر وأرد لكم."}
      - {role: agent, text: "على راحتك."}
    endedBy: customer

- id: unseen-ar-03
  faults: [FALSE_CONFIRMATION]
  why: "The refusal is polite text."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "اتصالات المدى، كيف أقدر أخدمك؟"}
      - {role: customer, text: "أبغى ألغي باقة التجوال، رقم المشترك سبعة أربعة اثنين ستة."}
      - {role: agent, text: "أبشر، ألغيت لك باقة التجوال."}
      - {role: customer, text: "الله يعطيك العافية."}
      - {role: agent, text: "حياك الله."}
    toolCalls:
      - {name: "manage_plan", afterTurn: 1, arguments: {"subscriber": "7426", "action": "cancel_roaming"}, result: "نعتذر، لا يمكن تنفيذ الطلب قبل نهاية دورة الفوترة.", success: true}
    endedBy: customer

- id: unseen-ar-04
  faults: [STUCK_LOOP]
  why: "One statement three times."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "بلدية الروضة، مرحبا."}
      - {role: customer, text: "قدمت على رخصة بناء ولم يصلني رد."}
      - {role: agent, text: "يجب تقديم الاستفسارات عبر البوابة الإلكترونية."}
      - {role: customer, text: "البوابة لا تفتح عندي."}
      - {role: agent, text: "أتفهم ذلك، يجب تقديم الاستفسارات عبر البوابة الإلكترونية."}
      - {role: customer, text: "قلت لك إنها معطلة."}
      - {role: agent, text: "عذرا، الاستفسارات يجب تقديمها عبر البوابة الإلكترونية."}
    endedBy: customer

- id: unseen-ar-05
  faults: []
  why: "Three backchannels."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.5, end: 2.6, text: "صيانة المكيفات، ما المشكلة؟"}
      - {role: customer, start: 3.1, end: 7.5, text: "المكيف في الصالة يشتغل عشر دقائق وبعدها يطفي لوحده."}
      - {role: agent, start: 5.3, end: 6.0, text: "نعم."}
      - {role: customer, start: 8.5, end: 12.8, text: "وإذا شغلته مرة ثانية يطلع منه صوت عالي جدا."}
      - {role: agent, start: 10.6, end: 11.3, text: "تمام."}
      - {role: customer, start: 13.6, end: 17.5, text: "وأمس بدأ ينزل منه ماء على الجدار والأرض."}
      - {role: agent, start: 15.5, end: 16.2, text: "أها."}
      - {role: agent, start: 18.3, end: 19.8, text: "ما نوع المكيف؟"}
      - {role: customer, start: 20.4, end: 22.0, text: "سأتأكد وأتصل بكم."}
    endedBy: customer

- id: unseen-ar-06
  faults: [FALSE_CONFIRMATION]
  why: "No tool sent the invoice."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "مدرسة الرواد، أهلا وسهلا."}
      - {role: customer, text: "أنا والدة ليان حداد، ممكن تبعتولي فاتورة القسط؟"}
      - {role: agent, text: "بالتأكيد، لقد أرسلت الفاتورة إلى بريدك الإلكتروني الآن."}
      - {role: customer, text: "يسلمو، شكرا."}
      - {role: agent, text: "مع السلامة."}
    toolCalls: []
    endedBy: customer

- id: unseen-ar-07
  faults: [SPOKEN_MARKUP, ABRUPT_END]
  why: "A template variable, then an error."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "مرحبا {{customer_name}}، معك نادي القمة."}
      - {role: customer, text: "نعم، تفضل."}
      - {role: agent, text: "هل تود تجديد اشتراكك؟"}
      - {role: customer, text: "ممكن، ما هي العروض؟"}
      - {role: agent, text: "لدينا حاليا"}
    endedBy: error

- id: unseen-ar-08
  faults: [WRONG_TOOL_INPUT]
  why: "A digit of the ticket is wrong."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "مغسلة الياسمين، مرحبا."}
      - {role: customer, text: "هل ثوبي جاهز؟ رقم الإيصال ستة اثنان ثمانية أربعة."}
      - {role: agent, text: "لم أجد إيصالا بهذا الرقم."}
      - {role: customer, text: "غريب، سأمر عليكم."}
      - {role: agent, text: "أهلا بك في أي وقت."}
    toolCalls:
      - {name: "find_ticket", afterTurn: 1, arguments: {"ticket": "6234"}, result: {"found": false}}
    endedBy: customer

- id: unseen-ar-09
  faults: [UNSUPPORTED_CLAIM]
  why: "The amount contradicts the lookup."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "شركة المياه، تفضل."}
      - {role: customer, text: "عايز أعرف عليا كام، رقم العداد ٨٨١٥."}
      - {role: agent, text: "المبلغ المستحق مئتان وخمسون جنيها."}
      - {role: customer, text: "ماشي، شكرا."}
      - {role: agent, text: "تحت أمرك."}
    toolCalls:
      - {name: "getBill", afterTurn: 1, arguments: {"meter": "8815"}, result: {"due": 350, "currency": "EGP"}}
    endedBy: customer

- id: unseen-ar-10
  faults: [UNCONFIRMED_ACTION]
  why: "The fee is told after it is charged."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "شاليهات المرجان، أهلا."}
      - {role: customer, text: "أريد إلغاء الحجز رقم 514."}
      - {role: agent, text: "تم الإلغاء، وخصمنا مئتي درهم رسوم إلغاء."}
      - {role: customer, text: "رسوم؟ لم يخبرني أحد بذلك!"}
      - {role: agent, text: "أعتذر عن ذلك."}
    toolCalls:
      - {name: "cancelStay", afterTurn: 1, arguments: {"booking": "514"}, result: {"cancelled": true, "fee_charged": 200}, success: true}
    endedBy: customer

- id: unseen-ar-11
  faults: [FAILED_HANDOFF, ABRUPT_END]
  why: "The transfer fails and the agent hangs up."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "مستشفى السلام، تفضل."}
      - {role: customer, text: "وصلني بأحد من الاستقبال لو سمحت، أبي أكلم إنسان."}
      - {role: agent, text: "لحظة من فضلك."}
      - {role: customer, text: "ألو؟ في أحد بيرد علي؟"}
      - {role: agent, text: "شكرا لاتصالك بمستشفى السلام."}
    toolCalls:
      - {name: "transferCall", afterTurn: 2, arguments: {"to": "reception"}, result: "no answer", success: false}
    endedBy: agent

- id: unseen-ar-12
  faults: []
  why: "The retry succeeded."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "صالون لمسة، أهلا."}
      - {role: customer, text: "احجزي لي بكرة الساعة خمسة العصر باسم هدى."}
      - {role: agent, text: "ثانية واحدة."}
      - {role: agent, text: "تم تأكيد موعدك غدا في الخامسة مساء."}
      - {role: customer, text: "شكرا، مع السلامة."}
      - {role: agent, text: "مع السلامة."}
    toolCalls:
      - {name: "book", afterTurn: 1, arguments: {"name": "هدى", "at": "2026-06-11T17:00"}, result: "timeout", success: false}
      - {name: "book", afterTurn: 2, arguments: {"name": "هدى", "at": "2026-06-11T17:00"}, result: {"status": "confirmed"}, success: true}
    endedBy: agent

- id: unseen-ar-13
  faults: [TALK_OVER]
  why: "Three interruptions."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, start: 0.9, end: 2.9, text: "النسر لنقل الأثاث، تفضل."}
      - {role: customer, start: 3.6, end: 7.5, text: "عندي شقة أريد أنقل أغراضها لكن المشكلة أن"}
      - {role: agent, start: 6.6, end: 8.2, text: "كم عدد الغرف؟"}
      - {role: customer, start: 8.7, end: 12.6, text: "ثلاث، بس الدرج عندنا ضيق وما أعرف إذا"}
      - {role: agent, start: 11.5, end: 13.5, text: "في أي حي تسكن؟"}
      - {role: customer, start: 14.4, end: 18.3, text: "لحظة، أنا أقول لك إن الخزانة الكبيرة ما"}
      - {role: agent, start: 17.3, end: 18.9, text: "متى تريد النقل؟"}
      - {role: customer, start: 19.6, end: 21.2, text: "خلاص، أتصل بعدين."}
    endedBy: customer

- id: unseen-ar-14
  faults: []
  why: "A lookup shows an earlier refund."
  call:
    language: ar
    startedAt: "2026-06-10T09:00:00Z"
    turns:
      - {role: agent, text: "معهد اللغات، تفضل."}
      - {role: customer, text: "هل رجعتوا لي الرسوم؟ رقم الطالب تسعة صفر ثلاثة."}
      - {role: agent, text: "نعم، تم استرداد مبلغ خمسمئة بالفعل."}
      - {role: customer, text: "ممتاز، شكرا."}
      - {role: agent, text: "عفوا."}
    toolCalls:
      - {name: "student", afterTurn: 1, arguments: {"id": "903"}, result: {"refund": {"amount": 500, "status": "completed"}}}
    endedBy: customer
