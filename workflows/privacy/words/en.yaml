# Patterns as in rubrics/language/patterns.py. Every language has these keys, but for those under "Field names".

# What names a value of each kind.
card:
  - (card|credit card|debit card|visa|mastercard|amex) (number|details)
  - (number|numbers|digits) (on|of|from|across) (the|your|my|that) (front|card|credit card|debit card|visa|mastercard|amex)
  - (credit|debit|my|your) card
  - (long|16 digit) number
  - 16 digits
security_code:
  - (security|verification|validation|card) (code|number on the back|value|digits)
  - (cvv*|cvc*|csc|ccv|cv2|c v v|c v c|pin|passcode|otp|1 time code|1 time password)
  - (digits|digit code|digit number|number|numbers|code|3) (on|from|at) the (back|reverse|signature)
  - (digits|numbers|code) ... signature
  - (back|reverse) of (the|your|my) card
  - 3 digit (code|number)
  - (cid|4 digit code|4 digits on the front of your amex)
  - (the|those) 3 (digits|numbers)
  - code (on|from) (the|your|my) card
national_id:
  - (social security|social insurance|national insurance|tax file|national id|national identity|ssn|s s n|tfn)
  - (your|my) social
  - (passport|medicare|taxpayer|tax id|identity card|id card|aadhaar) (number|id|)
birth_date: [(date|day|year|month) of birth, (birth date|birthdate|birthday|birth year|dob|d o b|born)]
phone:
  - (phone|telephone|mobile|cell|cellphone|contact|callback|call back|home|work|best|fax|whatsapp) number
  - (your|my) (phone|telephone|mobile|cell|landline|number)
  - number ... (call|reach|contact|text|ring|calling)
  - (call|reach|contact|text|ring) (me|you|us|him|her) (back|) (on|at)
  - (where|how) ... (call|reach|contact|text|ring) you
  - (get hold of|get back to) you (on|at)
email: [(email*|e mail|mail address), (what|which) address]
keypad: [(dtmf|keypad|key pad|touch tone|touchtone) (entry|input|tones|tone|digits|digit|), (user|caller|customer) (pressed|keyed)]

# What names a number that is not masked.
other_number:
  - (order|account|reference|booking|confirmation|tracking|invoice|policy|ticket|case|customer|member|membership|serial|routing|flight|house|claim|loyalty) (number|id|code)
  - (expiry|expiration|expire*|zip|postcode|postal code|post code|amount|how much|how many|iban|sort code)
# What asks for more of the same number, or for it again.
more:
  - (first|next|last|final|remaining|second|third|fourth|other|following|middle) (2|3|4|5|6|8|digit*|numbers|group*|block*|set|part|few|ones|batch|section)
  - (2|3|4|5|6|8) more
  - (the rest|go on|carry on|continue|keep going|after that|comes after|comes next|repeat|that again|it again|once more|1 more time)
# A small number after or before these counts something, and is no digit of a longer one.
before_count: [(first|next|last|final|remaining|other|following|middle|all|those|which|that|this)]
after_count: [(digit*|numbers|more|moment|sec|second*|minute*|hour*|day|days|week*|month*|year*|time|times|dollar*|pound|pounds|euro*|cent|cents|percent)]

# Months and ordinals stand in order, each with its spellings.
months: [january jan, february feb, march mar, april apr, may, june jun, july jul, august aug, september sep sept, october oct, november nov, december dec]
ordinals: [first, second, third, fourth, fifth, sixth, seventh, eighth, ninth, tenth, eleventh, twelfth, thirteenth, fourteenth, fifteenth, sixteenth, seventeenth, eighteenth, nineteenth, twentieth]
other_ordinals: [thirtieth]
within_date: [of, the, in, and, oh, o, slash, dash, year]

# An email address read aloud.
at_sign: [at]
dot: [dot, period, point]
as_in: [as in, for, like]  # "B as in boy"
within_address: [underscore, dash, hyphen, plus, minus, all, word, lowercase]
before_address: [is, it's, its, it, was, be, to, use, email, e-mail, address, yes, yeah, sure, okay, ok, so, that's, have, as, and, or, us, me, you, online, website, available, look, them, on, under, of, in]

# Field names: keys of metadata and tool data, beside the words above. They are read in every language.
card_field: [(card|cc|ccn|pan|cardnumber|creditcard) (number|no|num|)]
security_code_field: [(securitycode|security number)]
national_id_field: [(nationalid|tin|nino)]
birth_date_field: [(birth|dateofbirth) (date|)]
phone_field:
  - (phone*|telephone|tel|mobile|cell|msisdn|ani|dnis|cli|caller|callee|callback|whatsapp|fax) (number|numbers|no|num|id|)
  - (from|to|customer|external|agent|destination|called|calling) number
