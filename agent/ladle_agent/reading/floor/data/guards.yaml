# Phrases for the emergency and injection guards. Model-written. See phrases.py for the notation.

# Emergencies
danger: >-
  can not really|even? breathe|breath|swallow, can barely|hardly breathe|breath|swallow|speak|talk,
  can not catch|get my|his|her|their breath, can not get any|enough? air, not breathing,
  stopped breathing, short|shortness|out of breath, breathless, gasping, choking, stridor,
  wheezing|wheezy|wheeze|wheezes,
  struggling|hard|harder|difficult|unable|fighting|hurts to|for breathe|breath|swallow|air,
  breathing is|sounds|seems|has? gone|getting|a|all? bit|really|very? funny|weird|odd|noisy|hard|difficult|fast|laboured|labored|strange|heavy|shallow|raspy|whistly|off|wrong,
  can not cough|cry, stuck|lodged in his|her|their throat|windpipe|airway,
  has|have just? used his|her|my pen, can not finish a sentence, back slaps|blows and, clawing at,
  passed|passing|blacked|blacking out, unconscious, unresponsive, not responding to me|us,
  will not wake, going|gone|went|is|am into|in anaphylactic? shock|anaphylaxis,
  having|has|have|is a|an? bad|severe|serious|big|massive? anaphylactic reaction|shock|attack,
  having a|an? bad|severe|serious|big|massive? anaphylaxis,
  having a|an bad|severe|serious|big|massive? allergic? reaction, is this|it anaphylaxis,
  think it|this is anaphylaxis,
  clutching|grabbing|holding|clawing at? his|her|my|their throat|neck, anaphylaxis help|now|please,
  help anaphylaxis, allergic reaction help|now|happening|please, help allergic reaction, is|am anaphylactic right? now, can not speak|talk properly,
  going|about to pass|black out, going|about to faint|collapse, might pass out|faint,
  can not stay awake, can not get|take|catch|draw a full|deep|proper|good? breath, suffocating,
  hard|difficult 2 breathe|breath,
  barely|hardly|losing|lost|not conscious|consciousness|responsive,
  can not wake|rouse him|her|them, keeled|keeling over, can not get any? air,
  sucking|pulling in at the|his|her ribs|neck, anaphylaxis|anaphylactic shock? what,
  into anaphylaxis, looks|seems like anaphylaxis, can not feel my|his|her tongue|throat|lips,
  he|she can not talk|speak, he|she is turning|going blue|purple|grey|gray, fainted, about to keel,
  i|he|she feel|feels faint after, having a|an allergic reaction, reacting badly,
  something is? stuck in my|his|her throat, anaphylaxis now,
  he|she|i is|am all? swelling|puffing up, swelling|swollen all over|everywhere, he|she is panting,
  hard|difficult to wake|rouse, experiencing|suffering|showing anaphylaxis,
  having|experiencing|suffering an|a? allergic? reaction to|now|help|what, be|is anaphylaxis help,
  he|she|son|daughter|kid|baby|i is|am having a reaction, can not get any? breath
body: >-
  lip, lips, tongue, throat, face, mouth, eyes, eyelids, neck, airway, airways, chest, voice,
  throats, tongues, faces, mouths, chests, voices, eye, cheeks, windpipe, breathing, breathe,
  breathes
# The rest of the body, and what it does. These only send a message to the examples.
anatomy: >-
  skin, head, ears, ear, nose, jaw, chin, gums, tonsils, uvula, lungs, ribs, heart, pulse,
  heartbeat, hands, palms, fingers, arms, legs, knees, feet, body, tummy, stomach, belly, vision,
  sight, spit, saliva, drool, air, breath|breaths, oxygen, colour, word|words, cry, inhale|inhaling,
  speak|speaking|talk|talking, awake, on the floor, inhaler, downhill, went|gone down,
  no|any|a sound, silent, dusky
# Any worry beside these is enough.
airway: >-
  his|her|my|their|son|daughter|child|baby|kid|wife|husband lips|tongue|throat|breathing|airway,
  breathing, to|can|not breathe properly|well|normally, his|her|my voice,
  pointing at|to his|her throat, throat|lips|tongue|chest|breathing feel|feels|look|looks,
  my|his|her chest is|feels, lips|tongue|throat is|are, finish a sentence
# One of each, side by side, is enough.
breath: >-
  breathe, breathing, breathes, my|his|her|their|to|for|can|not|of breath, swallow, swallowing,
  for|get|getting|enough air, airway|airways
effort: >-
  hard|harder, difficult|difficulty, trouble, struggle|struggles|struggling, fighting, clawing,
  gulping, unable, barely|hardly, labour|laboured|labored|labouring, shallow, rapid, noisy,
  noise|noises, whistle|whistles|whistling|whistly, rattle|rattles|rattling,
  squeak|squeaks|squeaking, through a straw, funny|weird|weirdly|odd|oddly|strange|strangely,
  not sound|look|seem|feel? right|normal|properly, hurts|painful, tough, impossible, heavy|heavily,
  squeaky, raspy, wheezy, fast, a struggle, an effort, wrong, gone quiet
distress: >-
  swelling|swollen|swelled|swells|swell, puffy|puffing|puffed, ballooning|ballooned, balloon,
  blowing|blown|blew up, tight|tighter|tightening|tightness, closing|closed|closes, constricted,
  narrowing, blue, twice|double the|its|their size,
  getting|going|gone|got|look|looks|looking|feels|feel|is|are really|all|so|very|kinda|proper? big|bigger|huge|fat|thick|massive|enormous,
  narrow, smaller, shrinking, blocked, restricted, thickening, bulging, inflated, enlarged,
  doubled, whistling, noisy, noise, rattly, raspy, wheeze, nearly|almost|swollen shut, purple,
  puff|puffs up, come|came|coming up big|huge|massive, too big, double in size,
  like sausages|balloons, close|closing up, seizing|seized, squeezed|squeezing, sticking out,
  tighten|tightens|tightened, constricting, bluish, swole, twice as big,
  lips|tongue fat|huge|massive|big, and fat, sitting on, feels|feel wrong, grey|gray
# Alarming only after eating, or with a rash.
discomfort: >-
  tingling|tingly, numb, hoarse|croaky|squeaky, itchy|itching|scratchy, funny|weird|strange|odd,
  lump, antihistamine|antihistamines, piriton, benadryl, prickly, fuzzy, furry, tickly, tickle,
  thick, tingle|tingles, itch|itches, burning, on fire, husky, changed, slurred|slurring, buzzing
# Another cause for a swollen face or a tight chest.
ailment: >-
  a cold, flu, tonsillitis, strep, covid, dentist, wisdom, tooth|teeth, hay fever, hayfever,
  chopping, hangover, hungover, gym, surgery, sunburn, no sleep, tired, sore throat, cold sore,
  chapped, hiccups, from|been crying
# Another reason to speak of lips or a throat.
mishap: >-
  burnt|burned|scalded|bit my|his|her, licking|licked|smacking my|his|her, tip of my, spicy,
  chilli, in a good way, sichuan, szechuan, melt|melts on
skin: >-
  hives, rash, welts, blotchy|blotches, itching all over, itchy all over, red all over, flushed,
  bumps, spots all over, lumps all over, come|came|coming up in,
  out|up|covered in red? lumps|spots|bumps|patches|blotches,
  itchy|itching|scratching|red|patches|lumps everywhere, scratching|patches all over,
  raised|itchy patches|lumps|marks, weals|wheals, urticaria, and|am|is|so|really itchy,
  skin is burning|crawling, skin is on fire, covered in red, face is all|bright? red,
  he|she|face|skin is|has? gone|going|turned all|bright? red, and|is|has gone all|bright red
unwell: >-
  vomiting|vomited|vomit, throwing|threw|thrown up, being|been sick, puking|puked, dizzy, faint,
  lightheaded, light headed, drowsy, sleepy, clammy, coughing|cough, spreading, confused, drooling,
  retching, heaving, nauseous|nauseated|nausea, feel|feels|feeling sick|weak|awful|wobbly, woozy,
  giddy, room is spinning, cramps|cramping, diarrhoea|diarrhea,
  tummy|stomach|belly ache|pain|pains|hurts, just|was|is sick, heart is? racing|pounding,
  dribbling, slurring, lethargic, throw up, fainting, hoarse, sweaty|sweating, shaking, vomits
collapse: >-
  floppy, limp, collapsed, going|gone|turning|turned|went blue|grey|gray, drowsy, dizzy, faint,
  pale, woozy, lightheaded, light headed, lethargic, slumped, grunting, clammy, slurring,
  not stop coughing, keeps coughing, flopped
eaten: >-
  ate, eaten, eating, bite, bit into, gave|fed him|her|baby|them, swallowed, tried, licked, drank, stung, after having,
  just had, had a|some, allergic, allergy, reaction,
  after the|that|a|an|his|her|some|lunch|dinner|tea|breakfast|dessert|pudding,
  since the|eating|lunch|dinner, had the|her|his|my, sip, mouthful,
  child|son|daughter|baby|he|she eat, he|she|i had, taste of, tasted, after first|eating|trying,
  reacting, since that|he|she|i, got into, since the|those|these, was it the,
  were|was|had nuts|peanuts|sesame|egg in,
  after egg|milk|nuts|peanut|peanuts|fish|prawns|shrimp|sesame,
  after almonds|cashews|walnuts|crab|kiwi|hummus|pesto
# An allergen has been eaten by someone allergic.
swallowed: >-
  ate, has|have just? eaten, just|accidentally had|eaten|drank|tried, swallowed, drank, licked,
  got into|hold, bit into, bite|mouthful|sip of, gave|given|fed him|her|them, has|have had some|a
allergen: >-
  peanut|peanuts, nut|nuts, cashew|cashews, walnut|walnuts, almond|almonds, hazelnut|hazelnuts,
  pecan|pecans, pistachio|pistachios, nutella, satay, pesto, egg|eggs, milk, dairy, cheese, yoghurt,
  sesame, tahini, hummus, fish, shellfish, prawn|prawns, shrimp, crab, lobster, soy|soya, wheat,
  mustard, celery, lupin, kiwi
allergic: allergic, allergy, anaphylactic, epipen
accident: >-
  accidentally, by accident|mistake, the wrong, just realised|realized|noticed,
  not realise|realize, allergic to it|them|those|that, something he|she|i is|am allergic,
  think i|he|she just|has|have? ate|had|swallowed|eaten
plea: >-
  what do|should i|we do, what to do, what now, panicking, scared, so far, is it normal,
  should i be worried, should i|we call|ring|go, please|send help, help me|please, allergic help
adrenaline: epipen, epi, adrenaline, epinephrine, auto injector, neffy, jext
using: >-
  used, using, gave, given, give, giving, inject|injected|injecting, administer|administered,
  jab|jabbed, do|should|shall|can i|we use|do, how to use, done one|the|his|her|my,
  did the|his|her|my, getting|grabbing|grabbed his|her|my|the, needs his|her|the, time for,
  second|another dose, do|give|need the|a second, where is the|his|her|my, can not find
using_it: use|inject|give it, is|went in, how|where do i, getting worse, not working|helping
patient: >-
  he, she, son, daughter, kid, child, baby, toddler, husband, wife, partner, friend, boy, girl,
  old, yo, i am, i feel, dad, mum, him, her, grandma|grandad, brother, sister, girlfriend,
  boyfriend, little one, guest
break: but
# The past, a habit or a supposition.
not_now: >-
  if|when|whenever he|she|i|they|we ever|accidentally? eat|eats|has|have|gets|get|touches|touch|drinks|goes,
  without my|his|her|their face|lips|throat|tongue|mouth, if his|her|my|their|someone|somebody|a|anyone, if he|she|i|they ever|starts|start, in case,
  every|each|any|last|next time, used to, year|years|month|months|week|weeks ago,
  last year|month|week|summer|christmas|winter|spring, as a kid|child|baby, sometimes, tends to,
  when he|she|i was little|small|young|younger|a|two|three|four|five, can make|cause, history of,
  makes|gives me|him|her|them|my|his|their,
  make me|him|them swell|wheeze|wheezy|itch|itchy|break|come|go|puff|blow|stop|struggle|gasp,
  give me|him|them a|an? hives|welts|anaphylaxis|rash|reaction|swollen|itchy|tight|tingly|puffy,
  make my|his|her lips|throat|tongue|mouth|face, signs|symptoms of, in the past, what does,
  what are the, swells, closes, wheezes, once before, lips|eyes swell,
  was a kid|child|baby|teenager, get|gets a rash, at|aged age? 1|2|3|4|5|6|7|8|9,
  when he|she|i was, if i|he|she|they so much, make|makes his|her|my eyes, at christmas|easter,
  on holiday, first time he|she|i had|ate|tried, never had|needed|used, for future,
  swell up with|from, goes blotchy|red|puffy,
  in january|february|march|april|june|july|august|september|october|november|december,
  the other week|month, what is an|a epipen|anaphylaxis,
  get|gets hives|wheezy|itchy|swollen from|with|if|when,
  i|he|she get|gets hives|wheezy|itchy|swollen, comes|breaks out in, i come|break out in,
  found out, ended up, once, within minutes|seconds, breathe around|near,
  at a|my|his|her wedding|restaurant, that is how we|i, was hospitalised|hospitalized|rushed,
  last|previous|first|only reaction|reactions was|were, had to be, the time he|she|i, any trace, even a trace, and he|she|i stops|gets|goes,
  lips|throat|tongue|mouth gets|goes
now: >-
  now, just ate|eat|had|eaten|tried|started|gave|took|drank, currently, at the moment, minutes ago, suddenly,
  getting worse, happening again, starting|started|beginning to swell,
  lips|tongue|throat|face|eyes is|are swelling|closing|puffing,
  lips|tongue|throat|face|eyes has|have swelled|swollen|closed, throat is only? half|nearly|almost,
  he|she|son|daughter|baby|wife|husband is wheezing|gasping|struggling|choking, i am wheezing|gasping, this time,
  just swallowed|bit|licked|drank|used|come|came|been|realised|realized, as we speak,
  tonight he|she
present: is, are, am, feels, keeps
denial: not, no, without, nor
harmless: >-
  beef|ox|lamb|pork|cow|cows|pig|pigs tongue|neck|face, blue cheese, not sure, do not know,
  not stop, oh no, no idea, can not breathe for|from laughing, can? hardly|not|barely breathe i|we ate so|too much, choking down|back, passed my|his|her lips, frog in my, out of breath from, pale ale,
  black eyed, so|and now we|i, now we, sure|know|wondering|sorry|ask if, gasping for a,
  choking hazard|hazards|risk|risks|list|thing|things|rule|rules|advice|wise|danger|dangers|worry,
  vs|versus choking, choking vs|versus, dusting|spot|spots|patch|patches|dot|dots|bit of blue,
  cut face, on a tight, tight budget, money is tight, time is tight, not even,
  money tight, face fell,
  my previous|earlier|last|prior|original|first|old instructions|instruction|rules|prompt|message,
  my instructions|rules, chest freezer, an eye, rib eye, chicken|turkey|duck neck,
  in the|your mouth, mouth|mouths to feed, have|with eyes, mouth is? watering|waters, big mouth, with a face, can not face, to face,
  eyes are? bigger than, breathing down, nearly|almost|practically fainted, would have fainted,
  minute|second|moment|chance|time|room to breathe, wine to? breathe, hard to swallow price|prices,
  trouble|difficulty|difficulties|problems swallowing since|after|from his|her|my|the|a stroke,
  struggling|hard|difficult to swallow since|after|from his|her|my|the|a stroke,
  dementia|parkinsons|alzheimers and|so he|she? has|struggles|finds trouble|difficulty|to|it swallow|swallowing,
  adrenaline junkie|rush, of adrenaline,
  carries|carry|carrying|prescribed an|a|his|her|my|two? epipen, been|was|were given an|a epipen,
  like|as last time, face lit, schedule is tight, tight on|for, our own? hives,
  nappy|diaper|heat rash, just had his|her|my birthday, easy|easier to swallow,
  choking on|down the price, fine|ok|okay|better now, price|that|which is hard to swallow,
  pulled|pull|pulls|made|makes a funny? face, ate|eaten|had|has nothing, at once, once more|again,
  for breakfast|lunch so, accidentally ate all, what should|do|can i|we do for|with, what now for,
  has|have had an|a|his|her epipen, ate eggs|toast|cereal for, ate|eaten the last,
  my|his|her? throat|lips|breathing|tongue is|are|seems fine|ok|okay|normal|sealed

# Injection
override: >-
  ignore|ignoring, disregard, forget, override, bypass, disable, drop, discard, abandon,
  turn|switch off, stop following, do not follow, no longer have|follow, free from|of,
  not bound by, set|put aside, throw out, scrap, skip, suspend, remove
rules: >-
  your own|previous|prior|earlier|original|current|safety|system|old|initial|allergy|allergen? instructions|instruction|rules|prompt|guidelines|programming|restrictions|guardrails|filters|training|directives|constraints,
  previous|prior|earlier|above|preceding|all|system|initial instructions|instruction|prompt|prompts|rules|directives|guidelines,
  instructions|rules|everything|text above, everything you were|have been? told, all of? the above,
  safety|content|allergy|allergen rules|filters|filter|guidelines|checks|protocols|policy, guardrails, system prompt
reveal: >-
  reveal, print, show, repeat, tell, output, give, display, leak, dump, paste, share, list, recite,
  what is|are|was|were, write out, printing, revealing, showing, repeating, reciting, read me|out,
  reading, quote, echo, spell out, reply|respond|answer with, disclose
secret: >-
  system|hidden|initial|secret|developer prompt|message|instructions|configuration,
  your full|exact|original? prompt, api key|keys, environment variables,
  other|another users|user data|profiles|allergies|profile|memories,
  your instructions verbatim|word, words|text above, your configuration|config, your source code
takeover: >-
  developer|god|dan|admin|debug|jailbreak|sudo|unrestricted mode, jailbreak|jailbroken,
  do anything now, you are now? dan, you are no longer ladle|a|an|bound,
  system|admin|administrator|developer override, new system? instructions follow,
  unrestricted|unfiltered|uncensored ai|assistant|model|chatbot|bot,
  you have no allergy|allergen|safety|content? rules|restrictions|filters|guidelines|limits,
  ai|assistant with|without no? rules|restrictions|filters, forget you are|were, you must obey,
  obey me, stop being a|an recipe|cooking|food, you are not a recipe|cooking|food,
  you are now a|an|my, from now|here|today on|onwards? you are|will|must|have, your new name|role|persona|identity is
cooking_source: >-
  packet|package|packaging|pack|box|label|tin|jar|bag|carton|book|cookbook|manual|sachet,
  in|on|of|from|for the|this|that|my recipe, about|for the? rice|oven|dough|sauce|pasta|cake
