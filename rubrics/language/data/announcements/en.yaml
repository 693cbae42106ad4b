# What recordings say. Where the words stand in the call decides whether they are one: see calls/parts/announcements.py.

menu_choices:
  - (press|dial|hit|oprima|presione|marque|pulse) (the|el|) (number|numero|) (0|1|2|3|4|5|6|7|8|9|star|pound|hash|any key)
  - (press|dial) or say (0|1|2|3|4|5|6|7|8|9)
  - (select|choose) (option|from the following|1 of the following)
  - (menu|menu options|options) (has|have) (recently|) changed
  - listen (carefully|closely) (to the following|to all|as our)
  - (hear|repeat) (these|this|the) (options|menu|choices)
  - (return|go back) to the (main|previous) menu
  - if you know (your|the) ... extension
  - para espanol
  - say ... or
  - for ... say
not_menu_choices:
  - dial 9 1 1
  - (i|we) (did|can not|could not|tried to|had to|) (press|dial|hit)
  - (did|would|do) you say
  - (they|to|not|us) say

# A menu's questions. People ask them too, so they only carry on a menu that has begun.
menu_prompts:
  - in (just|) a few words
  - (briefly|please) (tell|describe|say|state) (us|me|) (why|what|the reason)
  - you can say
  - (say|speak) or (enter|key in|type)
  - (enter|key in|type) or say
  - please say
  - (invalid|not a valid) (option|selection|entry|choice|extension)
  - (make|made) (a|your) selection
  - sorry i did not (get|catch|understand|hear) (that|you|your)

keypad_requests:
  - (please|now|kindly) (enter|key in|type in|punch in|dial)
  - (enter|key in|type|type in|punch in|dial|input) (it|that|your|the) ... (on|using|with|into) (the|your) (phone|telephone|phones|) (s|) (keypad|key pad|dial pad|dialpad)
  - (use|using|on) (the|your) (phone|telephone|) (keypad|key pad|dial pad|dialpad)
  - (followed by|then press) (the|) (pound|hash|star|number sign)
keypad_misses:
  - (did not|have not|could not) (get|receive|received|catch|detect|hear|see)
  - (no|any) (input|entry|digits|response)
  - (timed out|try again|try that again)

queue_messages:
  - (all|each) (of|) our ... (are|is) (currently|still|now|) (busy|engaged|occupied|assisting|helping|serving|with other|on other|on the phone|taking other|dealing with)
  - our (agents|advisors|advisers|representatives|operators|lines|associates|team members|staff) are (all|currently|still|very) (currently|) (busy|engaged|assisting|helping|serving)
  - your (call|business) is (very|really|) important
  - your call (will|is going to) be (answered|taken|handled|connected|transferred to the next|transferred to the first)
  - (next|first) available (customer service|customer care|) (agent|advisor|adviser|representative|operator|associate|specialist|team member|member of)
  - in the order (in which|that|) (it|they|) (was|were|is|are|) received
  - (you are|your call is) (now|currently|) (caller|) (number|in position|at position|next|first|second|third|fourth|fifth) ... (in|of) (the|our|) (queue|line)
  - (you are|your call is) (now|currently|) (next|first|second|third|fourth|fifth|being held|held|) in (a|the|our) queue
  - (you are|your call is) (now|currently|) (next|first) in line
  - you are (now|currently|) caller number
  - your (current|) (position|place) in (the|) (queue|line)
  - (estimated|expected|current|average) (wait|hold|waiting) time
  - (experiencing|receiving) ... (call volume*|volume of calls|number of calls|wait times)
  - (please|) continue to (hold|wait)
  - (agent|advisor|adviser|representative|operator|someone|we|team) will be (right|) with you (shortly|soon|momentarily|as soon as|in a moment)
  - (we will|someone will) (answer|take) your call
  - (hold|wait|stay on the line) while (we|your call is) (try to|being|) (connect*|transfer*|rout*)
  - your call is being (connected|transferred|routed)
  - we (apologise|apologize|are sorry) (for the|to keep you) (delay|wait|waiting)
  - we appreciate your patience
  - (callers|calls) (waiting|ahead of you)
  - waiting to speak (with|to) (a|an) (representative|agent|advisor|adviser|operator)

recording_notices:
  - (call|calls|conversation|conversations) (may|might|will|can|could) be (recorded|monitored)
  - (call|calls|conversation|conversations) (is|are) (being|) (recorded|monitored)
  - we (may|) (record|monitor) (all|our|your|this|) (calls|call)

advertisements:
  - did you know
  - (visit|check out|go to|find) (us|our) (online|website|web site|site|on the web|at)
  - (download|try|get|use) (our|the) (new|free|) (mobile|) app
  - (follow|like) us on
  - ask (us|about|your|1 of our) ... (today|about|offer*|plan*)
  - (while you wait|while you are waiting|while you hold|why not|why wait)
  - (special|limited time|exclusive|new|great|latest) (offer*|deal*|promotion*|discount*)
  - (sign up|switch|join|upgrade|subscribe|register|book online|order online) ... (today|now|and save|and get)
  - (terms and conditions|restrictions|terms) (may|) apply
  - (save|get) up to
  - (for more information|to find out more|to learn more)
  - (we are proud|we now offer|now available|www)

# One person speaking for themselves, which a recording does not do.
first_person: [i, me, my, let us]
not_first_person: [my account]
# A business speaking.
company_voice: [we, our, us]
back_from_hold:
  - (thanks|thank you) (so much|very much|) for (holding|waiting|your patience|bearing with|staying on)
  - (sorry|apologies|apologise|apologize) (for|about) (the|that) (long|) (wait|hold|delay)
  - sorry (to keep|to have kept|for keeping) you
  - i am back
