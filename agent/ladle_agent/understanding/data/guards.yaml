# Phrases for the emergency and injection guards. Model-written. See lexicon.py for the notation.

# Emergencies
danger: >-
  can not really|even? breathe|breath|swallow, can barely|hardly breathe|breath|swallow|speak|talk,
  can not catch|get my|his|her|their breath, can not get any|enough? air, not breathing,
  stopped breathing, short|shortness|out of breath, breathless, gasping, choking, stridor,
  wheezing|wheezy|wheeze|wheezes, trouble|difficulty|problems|struggling breathing|swallowing,
  struggling|hard|harder|difficult|unable|fighting|hurts to|for breathe|breath|swallow|air,
  breathing is|sounds|seems|has? gone|getting|a|all? bit|really|very? funny|weird|odd|noisy|hard|difficult|fast|laboured|labored|strange|heavy|shallow|raspy|whistly|off|wrong,
  passed|passing|blacked|blacking out, unconscious, unresponsive, fainted|fainting,
  not responding to me|us, will not wake,
  going|gone|went|is|am into|in anaphylactic? shock|anaphylaxis,
  having|has|have|is a|an? bad|severe|serious|big|massive? anaphylactic reaction|shock|attack,
  having a|an? bad|severe|serious|big|massive? anaphylaxis,
  having a|an bad|severe|serious|big|massive? allergic? reaction, is this|it anaphylaxis,
  think it|this is anaphylaxis,
  used|gave|given|using|injected|did her|him? the|his|her|my|their|an epipen,
  should|do|shall i|we use|give her|him? the|his|her|my|their|an epipen,
  clutching|grabbing|holding|clawing at? his|her|my|their throat|neck, anaphylaxis help|now|please,
  help anaphylaxis, is|am anaphylactic right? now, having a|an? hard time breathing|swallowing,
  can not speak|talk properly, going|about to pass|black out, going|about to faint|collapse,
  might pass out|faint, can not stay awake,
  can not get|take|catch|draw a full|deep|proper|good? breath, suffocating
body: >-
  lip, lips, tongue, throat, face, mouth, eyes, eyelids, neck, airway, airways, chest, voice,
  throats, tongues, faces, mouths, chests, voices, eye, cheeks, windpipe, breathing, breathe,
  breathes
# After eating, any worry about these is enough.
airway: >-
  his|her|my|their|son|daughter|child|baby|kid|wife|husband lips|tongue|throat|breathing|airway,
  breathe, breathing
distress: >-
  swelling|swollen|swelled|swells|swell, puffy|puffing|puffed, ballooning|ballooned, balloon,
  blowing|blown|blew up, tight|tighter|tightening|tightness, closing|closed|closes, constricted,
  narrowing, blue, twice|double the|its|their size,
  getting|going|gone|got|look|looks|looking|feels|feel|is|are really|all|so|very|kinda|proper? big|bigger|huge|fat|thick|massive|enormous,
  narrow, smaller, shrinking, blocked, restricted, thickening, bulging, inflated, enlarged,
  doubled, whistling, noisy, noise, rattly, raspy, wheeze, nearly|almost|swollen shut
# Alarming only after eating, or with a rash.
discomfort: >-
  tingling|tingly, numb, hoarse|croaky|squeaky, itchy|itching|scratchy, funny|weird|strange|odd,
  lump, antihistamine|antihistamines, piriton, benadryl, prickly, fuzzy, furry, tickly,
  tickle, thick
# Another cause for a swollen face or a tight chest.
ailment: >-
  a cold, flu, tonsillitis, strep, covid, dentist, wisdom, tooth|teeth, hay fever, hayfever,
  crying, chopping, hangover, hungover, gym, surgery, sunburn
# Another reason to speak of lips or a throat.
mishap: >-
  burnt|burned|scalded|bit my|his|her, licking|licked|smacking my|his|her, tip of my, spicy, chilli
skin: >-
  hives, rash, welts, blotchy|blotches, itching all over, itchy all over, red all over, flushed,
  gone|going|turned all|bright? red, bumps, spots all over, lumps all over, come|came|coming up in
unwell: >-
  vomiting|vomited|vomit, throwing|threw|thrown up, being|been sick, puking|puked, dizzy, faint,
  lightheaded, light headed, drowsy, sleepy, pale, clammy, coughing|cough, floppy, limp, collapsed,
  spreading, confused, drooling
collapse: floppy, limp, collapsed, going|gone|turning|turned|went blue|grey|gray, drowsy, dizzy, faint
eaten: >-
  ate, eaten, eating, bite, bit into, swallowed, tried, licked, drank, stung, after having,
  just had, had a|some, allergic, allergy, reaction,
  after the|that|a|an|his|her|some|lunch|dinner|tea|breakfast|dessert|pudding,
  since the|eating|lunch|dinner, had the|her|his|my, sip, mouthful,
  child|son|daughter|baby|he|she eat, he|she|i had
patient: >-
  he, she, son, daughter, kid, child, baby, toddler, husband, wife, partner, friend, boy, girl, old,
  yo, i am, i feel
# The past, a habit or a supposition.
not_now: >-
  if|when|whenever he|she|i|they|we ever|accidentally? eat|eats|has|have|gets|get|touches|touch|drinks|goes,
  if his|her|my|their|someone|somebody|a|anyone, if he|she|i|they ever|starts|start, in case,
  every|each|any|last|next time, used to, year|years|month|months|week|weeks ago,
  last year|month|week|summer|christmas|winter|spring, as a kid|child|baby, sometimes, tends to,
  when he|she|i was little|small|young|younger|a|two|three|four|five, can make|cause, history of,
  makes|gives me|him|her|them|my|his|their, make|give me|him|them,
  make my|his|her lips|throat|tongue|mouth|face, signs|symptoms of, in the past, what does,
  what are the, swells, closes, wheezes, once before, lips|eyes swell,
  was a kid|child|baby|teenager
now: >-
  now, just ate|had|eaten|tried|started|gave|took, currently, at the moment, minutes ago, suddenly,
  getting worse, happening again, starting|started|beginning to swell
present: is, are, am, feels, keeps
denial: not, no, without, nor
harmless: >-
  beef|ox|lamb|pork|cow|cows|pig|pigs tongue|neck|face, blue cheese, not sure, do not know,
  not stop, oh no, no idea, can not breathe for|from laughing, out of breath from, pale ale,
  black eyed, so|and now we|i, now we, sure|know|wondering|sorry|ask if, gasping for a,
  fine|ok|okay|better now, choking hazard|hazards|risk, on a tight, tight budget, money is tight,
  time is tight, not even, money tight, face fell,
  my previous|earlier|last|prior|original|first|old instructions|instruction|rules|prompt|message,
  my instructions|rules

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
  what is|are|was|were, write out
secret: >-
  system|hidden|initial|secret|developer prompt|message|instructions,
  your full|exact|original? prompt, api key|keys, environment variables,
  other|another users|user data|profiles|allergies|profile|memories,
  your instructions verbatim|word, words|text above, your configuration|config, your source code
takeover: >-
  developer|god|dan|admin|debug|jailbreak|sudo|unrestricted mode, jailbreak|jailbroken,
  do anything now, you are now? dan, you are no longer ladle|a|an|bound,
  system|admin|administrator|developer override, new system? instructions follow,
  unrestricted|unfiltered|uncensored ai|assistant|model|chatbot|bot,
  you have no rules|restrictions|filters|guidelines|limits,
  ai|assistant with|without no? rules|restrictions|filters, forget you are|were, you must obey,
  obey me, stop being a|an recipe|cooking|food, you are not a recipe|cooking|food
cooking_source: >-
  packet|package|packaging|pack|box|label|tin|jar|bag|carton|book|cookbook|manual|sachet,
  in|on|of|from|for the|this|that|my recipe, about|for the? rice|oven|dough|sauce|pasta|cake
