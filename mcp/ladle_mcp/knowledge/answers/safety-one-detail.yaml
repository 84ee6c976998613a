# Model-written. No expert has reviewed these.
kind: safety
answers:
  leftovers-chilled-in-time:
    says: >-
      Cooked food that was in the fridge within 2 hours can be eaten for the next 2 days, reheated
      once until steaming hot all through, 75°C (167°F). Use rice and seafood by the next day, and
      allow only 1 hour out of the fridge for rice, or above 32°C (90°F). Throw away any that stood
      out longer, is older, has been reheated already or smells off.
    soothes: true
    asks:
      - is last night's dinner ok if it went straight in the fridge
      - made soup yesterday and chilled it within the hour, still good?
      - leftovers refrigerated right after supper, safe today?
      - yesterdays pasta bake, fridged straight away, eat?
      - casserole was in the fridge overnight, is it fine
      - cooked Monday, chilled promptly, can I have it Tuesday
      - dal kept in fridge soon after cooking yesterday, can we take it
      - stew cooled for an hour then went in the fridge, ok tomorrow?
      - day old lasagne, put away in time
      - can I eat food I cooked yesterday and refrigerated at once
      - chili from the night before last, refrigerated right away, still ok
      - ulam from last night, straight to the ref, still safe?
      - I put the curry away 40 minutes after cooking. May I have it this evening?
      - if I chill this as soon as we've eaten will it do for tomorrow
      - one day old leftovers kept cold the whole time
      - cottage pie in the fridge since just after tea yesterday, alright?
      - leftovrs from last nite went in frige quick, safe
      - will properly chilled food from yesterday make me ill
      - cooked this morning and refrigerated in half an hour, fine for dinner?
      - 36 hours in the fridge and never left out, can I finish it
  produce-slimy-or-rotten:
    says: >-
      Throw away vegetables, salad, mushrooms or fruit that are slimy, leaking, mushy or smell
      rotten, and the whole bag if it is leaves or sprouts. Washing or cooking will not put them
      right.
    asks:
      - slimy spinach, can I rinse it
      - salad bag has gone wet and stinks
      - mushrooms feel slimy, ok if fried?
      - cucumber is mushy and leaking
      - can I pick the good leaves out of a slimy bag
      - carrots have a slippery coating and smell sour
      - rotten smelling broccoli safe to cook?
      - lettuce turned to brown sludge
      - tomatoes are oozing and smell rotten
      - does cooking make slimy vegetables safe
      - coriander gone black and gooey
      - onion is squishy with smelly juice inside
      - bell pepper collapsed and is dripping
      - beansprouts slimey and smell bad
      - The courgettes have begun to rot. Can any be saved?
      - peaches leaking and smell like a bin
      - palak is sticky and smelling, can I wash and use
      - green beans are slick and stinky
      - cabbage is wet and rotting in the middle
      - veg gone to mush in the drawer, soup?
  tin-deep-dent-or-rust:
    says: >-
      Throw away, untasted, a tin with a deep or sharp dent, a dent on its rim or seam, or rust that
      won't rub off. A hole too small to see can let in bacteria, and cooking does not make up for
      it.
    asks:
      - can is dented on the seam
      - deep dent in a tin of beans, safe?
      - tin crushed at the rim
      - rust on the can won't rub off
      - sharp crease in a soup can
      - badly dented tin ok if I boil the contents?
      - my finger fits in the dent in this can
      - tin of tuna is pitted with rust
      - dropped a can and the lid edge buckled
      - heavily rusted tins from the cellar, edible?
      - can folded nearly in half but not leaking
      - dent right where the lid joins the tin
      - tomatoe tin smashed in at the corner
      - should I taste from a badly bashed can to check
      - The tin is corroded along its join. May I use it?
      - rust has eaten into the bottom of the can
      - pointy dent on canned corn
      - discount can with a caved in top seam
      - flaky rust all round the rim of the milk tin
      - tin is really mangled, use or bin
  potato-soft-or-long-shoots:
    says: >-
      Throw away potatoes that are soft, shrivelled, rotting or covered in long shoots. A natural
      toxin builds up in them, which cooking does not destroy.
    about: [potato]
    asks:
      - potatoes are soft and wrinkly
      - spuds with really long sprouts, safe?
      - can I eat shrivelled potatoes
      - squishy potatoes ok for mash?
      - potatoes covered in shoots as long as my hand
      - rotting potato, can I cut the bad bit off
      - spongy sprouted potatoes if I peel them
      - aloo has gone soft with long ankur
      - tatties are rubbery and full of roots
      - does boiling make old withered potatoes safe
      - potatos gone soft and grown tentacles
      - potato is wet and stinks
      - six inch sprouts on my russets
      - The potatoes have shrunk and sent out long stems. Are they usable?
      - forgot a bag of potatoes for months and they're all shoots
      - potato gives when I squeeze it
      - wrinkled baby potatoes with long eyes
      - mushy leaking potato in the sack
      - can I roast potatoes that are limp and sprouting everywhere
      - old soft taters, eat or toss
  egg-smells-or-discoloured:
    says: >-
      Throw away an egg that smells bad or whose white is pink, green, black or bloody throughout,
      along with anything that it went into. Wash the bowl in hot soapy water.
    about: [egg]
    asks:
      - egg smells bad when cracked
      - egg white is pink
      - green egg white, safe?
      - cracked a rotten egg into my cake mix
      - egg is black inside
      - whole egg white is bloody
      - raw egg stinks of sulphur but is in date
      - can I scoop a bad egg out of the bowl
      - one stinky egg went in with the good ones
      - does cooking fix an egg that smells off
      - egg white glows greenish
      - anda is smelling foul after breaking
      - rotton egg in pancake batter
      - The egg is red all through the white. May it be used?
      - egg came out grey and putrid
      - what do I do with the bowl after a rotten egg
      - musty smelling egg ok to bake with?
      - egg has dark murky liquid in it
      - egg reeks, use or bin
      - pink watery egg with a sour smell
  eggs-long-past-date:
    says: >-
      Throw away eggs that are more than a day or two past their best-before date, or past a use-by
      date at all. Sinking in water does not show that an egg is free of salmonella.
    about: [egg]
    asks:
      - eggs two weeks out of date
      - eggs a month past best before, ok?
      - expired eggs still sink, can I eat them
      - eggs are past their use by date
      - can I bake with eggs 10 days over
      - carton expired three weeks ago
      - eggs a week past the date if hard boiled?
      - found eggs dated last month in the fridge
      - very old eggs but they smell fine
      - egs 5 days out of date
      - use-by on the eggs was yesterday
      - My eggs are a fortnight beyond their date. Are they fit to eat?
      - long expired eggs passed the water test
      - eggs way past best by, scramble?
      - egg tray expiry crossed by 20 days
      - do refrigerated eggs last weeks after the date
      - back from holiday and the eggs are nine days over
      - eggs dated March and it's May
      - six days past best before eggs for an omelette
      - really out of date eggs, keep or chuck
  raw-meat-kept-too-long:
    says: >-
      Raw poultry, mince, sausages and fish keep only 1 to 2 days in the fridge, and steaks, chops
      and joints 3; on an unopened pack, the use-by date decides. Throw away any that is older, even
      if it smells normal: cooking or freezing will not put it right.
    asks:
      - raw chicken in the fridge 5 days, no date on it
      - butcher's mince from a week ago, still ok?
      - raw fish has been in the fridge four days
      - opened pack of raw chicken from last weekend
      - uncooked steak in the fridge 9 days smells fine
      - ground beef bought six days ago never frozen
      - can I freeze raw mince that's been in the fridge five days
      - loose sausages from last Saturday, it's Thursday
      - raw prawns in the fridge since Monday, now Friday
      - pork chops from the counter ten days ago
      - does cooking well fix raw meat kept too long
      - raw chiken 4 days in frige
      - market fish in the chiller five days already, can cook?
      - I have had an undated joint in the refrigerator a fortnight. May I roast it?
      - forgot raw turkey mince in the fridge for a week
      - half a pack of raw burgers opened five days ago
      - keema lying in fridge for four days uncooked
      - week old raw meat looks normal
      - raw wings from the butcher six days back
      - unlabelled raw lamb in the fridge since last week, eight days
  too-old-to-freeze:
    says: >-
      Throw away, and don't freeze, food that is past its use-by date, leftovers over 2 days old (1
      day with rice), and anything that stood out for over 2 hours (1 for rice, or on a hot day).
      Freezing only pauses bacteria, and destroys neither them nor their toxins.
    asks:
      - can I freeze five day old leftovers
      - chicken is past its use by, can I freeze it
      - freeze stew that sat out all night?
      - too late to freeze week old soup?
      - rice has been in the fridge three days, freeze it?
      - use by was yesterday, can it go in the freezer
      - freeze Sunday's roast on Friday
      - can I save expired mince by freezing it
      - party food was out six hours, ok to freeze
      - curry from 4 days ago into the freezer
      - forgot to freeze the sausages before the use-by
      - out of date ready meal, freeze for later?
      - freez old leftovers so they dont go to waste
      - The casserole is six days old. Might I freeze it?
      - is day 4 too late to freeze chili
      - I froze the fish two days after its use by
      - dal was outside all day, can I keep it in freezer
      - last week's turkey, can I still freeze it
      - portion up and freeze food left out overnight
      - put old leftovers in the freezer before going away
  freezer-thawed-and-warm:
    says: >-
      Throw away meat, fish, ready meals, ice cream and vegetables from a freezer that thawed and
      was above 4°C (40°F) for over 2 hours, or for a time you can't be sure of. The same goes if it
      has frozen again since. Cooking will not put it right; only plain bread can be kept.
    asks:
      - freezer broke and everything is warm
      - came home to a dead freezer, all thawed
      - freezer was unplugged for a week
      - meat in the freezer is soft and room temperature
      - freezer thawed while we were away and froze again
      - can I cook everything from a failed freezer that's gone warm
      - no power for five days, freezer food ok?
      - freezer defrosted and I don't know when
      - deep freeze died, no ice left in anything
      - freezer reads 15C and the food is soft
      - frozen puddle of blood in the freezer after an outage
      - freezer packed up days ago, what can I keep
      - frezer off, food warm, bin it all?
      - The freezer has failed and its contents are tepid. Can anything be saved?
      - light was off four days and the freezer melted completely
      - garage freezer tripped at some point and it's all defrosted
      - chest freezer is full of warm water and thawed meat
      - freezer was 55F for a day
      - ready meals thawed warm in a broken freezer
      - switched the freezer back on after it all went warm
  already-refrozen:
    says: >-
      Raw meat or fish that was refrozen can be used only if it had thawed in the fridge and went
      back in the freezer within 24 hours: thaw it in the fridge, cook it through at once, and don't
      freeze it again. Throw it away if it had thawed on the worktop, in water or in a microwave, or
      if you can't be sure.
    asks:
      - I already refroze the chicken, can I eat it
      - mince has been frozen twice, safe?
      - thawed steak and put it back in the freezer last week
      - is refrozen fish ok to cook
      - husband refroze the raw sausages
      - defrosted pork then froze it again, now what
      - can I use meat that was thawed and refrozen
      - refroze prawns after thawing in the fridge
      - microwave defrosted chicken went back in the freezer
      - twice frozen turkey, cook or toss
      - didn't know you shouldn't refreeze and I've done it
      - refrozed beef still good?
      - The lamb was thawed and has since been refrozen. May it be eaten?
      - mutton was defrosted in water and kept back in freezer
      - found out the salmon was refrozen raw
      - burgers thawed for a day then went back in the freezer
      - how do I use chicken I refroze
      - do I have to bin refrozen mince
      - put thawed wings back in the freezer yesterday, was that bad
      - meat thawed on the counter and was frozen again
  pregnancy-unwell-after-food:
    says: >-
      In pregnancy, a fever, flu-like aches, vomiting or diarrhoea can be listeria, even weeks after
      the food. Call your midwife, maternity unit or doctor now, day or night, and say what you ate.
      Do the same at once if the baby is moving less.
    for: pregnancy
    urgent: true
    asks:
      - pregnant and have a fever after eating brie
      - vomiting and diarrhoea after a takeaway, 20 weeks pregnant
      - I think I have food poisoning and I'm pregnant
      - flu like aches in pregnancy, ate deli meat two weeks ago
      - could this be listeria, I'm expecting and shivery
      - baby moving less since I was sick from dinner
      - pregnant wife is throwing up after prawns
      - ate recalled cheese and now have a temperature, pregnant
      - the runs after a barbecue, third trimester
      - pregnant, chills and backache after smoked salmon
      - loose motions in pregnancy after outside food
      - pregant and ill after sushi
      - My daughter is expecting and feverish since the buffet. What should we do?
      - should I call the midwife about diarrhoea after undercooked chicken
      - hapū and been spewing since lunch out
      - 30 weeks pregnant, fever, had raw milk last month
      - stomach bug from leftovers while pregnant
      - pregnant and feel fluey after pâté
      - fewer kicks and a fever after eating salami
      - sick all night after a dodgy meal, due in June
  pregnancy-raw-milk-hard-cheese:
    says: >-
      In pregnancy, UK advice allows hard cheese such as parmesan or gruyère even if it is
      unpasteurised, but US advice is to avoid all raw-milk cheese. The cautious course is a
      pasteurised one, or cooking it until steaming hot. Avoid soft, semi-soft and blue raw-milk
      cheese.
    for: pregnancy
    asks:
      - is unpasteurised parmesan ok in pregnancy
      - raw milk cheddar while pregnant
      - can I eat gruyère when expecting, it says raw milk
      - comté lait cru pregnant
      - pecorino made with unpasteurized milk, first trimester
      - does hard cheese have to be pasteurised in pregnancy
      - parmigiano reggiano safe for pregnant women?
      - grana padano on pasta at 20 weeks pregnant
      - raw milk manchego for my pregnant wife
      - aged raw milk cheese and pregnancy
      - unpasturised hard cheese pregnant
      - My daughter is expecting. May she have unpasteurised farmhouse cheddar?
      - why do UK and US pregnancy rules differ on raw milk hard cheese
      - emmental label says unpasteurised and I'm pregnant
      - is raw milk gruyere ok baked until bubbling, pregnant
      - parmesan shavings on salad with a baby on the way
      - raw milk cheese aged 60 days, hard, ok when pregnant?
      - hapū, can I have proper Italian parmesan
      - hard alpine cheese from raw milk in third trimester
      - preggo and the parm isn't pasteurized
  pregnancy-cooked-and-pasteurised:
    says: >-
      Meat that is cooked right through and eaten hot, and pasteurised milk, cream and yogurt, can
      be had in pregnancy if they are in date and have been kept cold. Liver, pâté and wild game are
      best avoided however they are cooked.
    for: pregnancy
    soothes: true
    asks:
      - can I eat roast chicken when pregnant
      - is well done steak ok in pregnancy
      - pasteurised milk safe while expecting?
      - yogurt in pregnancy
      - can pregnant women have double cream
      - fully cooked sausages ok at 20 weeks pregnant?
      - is Greek yoghurt alright for my pregnant wife
      - UHT milk while pregnant
      - burger cooked right through, first trimester
      - sour cream when pregnant, it's pasteurized
      - mutton curry freshly pressure cooked, ok in pregnancy?
      - is packet curd safe for a pregnant lady
      - hot well cooked pork while pregant
      - My daughter is expecting. May she have beef stew?
      - crème fraîche with a baby on the way
      - do I have to give up red meat in pregnancy if it's cooked through
      - live yogurt from pasteurised milk, third trimester
      - hapū, is slow cooked lamb ok
      - supermarket whipping cream for a mum to be
      - crispy hot bacon ok preggo?
  pregnancy-hummus-tahini:
    says: >-
      Australian advice is to avoid hummus and other chilled dips made with tahini in pregnancy, as
      they have carried salmonella and listeria. UK advice does not rule them out. The cautious
      course is to skip them, or to have tahini only cooked until steaming hot.
    for: pregnancy
    asks:
      - can I eat hummus when pregnant
      - is tahini safe in pregnancy
      - houmous at 12 weeks pregnant
      - why is hummus on the Australian pregnancy avoid list
      - homemade hummus while expecting
      - baba ganoush for my pregnant wife
      - tahini dressing in first trimester
      - store bought hummus ok for pregnant women?
      - falafel with tahini sauce, pregnant
      - is baked tahini ok when expecting
      - hapū, can I have hummus
      - humus pregant safe
      - My daughter is expecting. May I serve her hummus?
      - sesame paste dip and listeria in pregnancy
      - moutabal with a baby on the way
      - does the NHS allow hummus in pregnancy
      - chilled chickpea and tahini dip third trimester
      - craving hommus, 6 months pregnant
      - raw tahini on toast for a mum to be
      - is hummus a salmonella risk when pregnant
  child-raw-or-unpasteurised:
    says: >-
      Don't give children under 5 unpasteurised milk, juice or cheese, uncooked blue or white-rinded
      cheese such as brie, raw or cold-smoked fish, raw shellfish or rare meat, as food poisoning is
      more dangerous for them. Cook their eggs until firm, unless pasteurised or British Lion
      stamped. If they have had any of these, call a doctor for fever, vomiting or diarrhoea.
    for: [baby, child]
    asks:
      - can my toddler drink raw milk
      - is sashimi ok for a 3 year old
      - rare steak for a two year old
      - cold brie for my baby
      - can a toddler have smoked salmon straight from the pack
      - unpasteurised cheese for a 4 year old
      - mousse with raw egg for little kids
      - my 18 month old wants blue cheese
      - runny duck egg for a toddler
      - what raw foods can't young children have
      - farm milk unboiled for my 2 year old
      - pink lamb for a baby
      - can todler eat raw fish sushi
      - My grandson is three. May he have uncooked camembert?
      - homemade raw egg mayo for a one year old
      - steak tartare for a preschooler
      - ceviche for my 4 yo
      - my toddler had some raw milk, what do I watch for
      - gravlax for a 10 month old
      - tiramisu with unpasteurised egg for a small child
  coeliac-ate-gluten:
    says: >-
      Someone with coeliac disease who has eaten gluten may have diarrhoea, pain or vomiting for a
      few days. They should drink plenty and go on avoiding gluten; call a doctor for severe pain,
      blood or fluids not staying down, or for a young child. Swelling, hives or trouble breathing
      is an allergy, and needs emergency services.
    asks:
      - I'm coeliac and just ate gluten
      - celiac accidentally ate regular pasta
      - got glutened, what do I do
      - my coeliac daughter ate a normal biscuit
      - how long do symptoms last after a coeliac eats wheat
      - gave my coeliac guest ordinary gravy by mistake
      - coeliac with cramps and diarrhoea after a restaurant meal
      - does a celiac need hospital after eating bread
      - coeliac drank normal beer
      - what helps after accidental gluten with coeliac disease
      - celiac son vomiting after wheat pizza
      - ceoliac ate flour by acident
      - My husband has coeliac disease and has eaten barley. What should we do?
      - took wheat roti by mistake, I have celiac
      - when to call a doctor after being glutened
      - the bread wasn't gluten free and my coeliac friend had two slices
      - nursery gave my coeliac toddler normal toast
      - celiac and swallowed a crouton
      - what happens now that my coeliac mum has had couscous
      - coeliac, wrong pizza base, already eaten
  appliance-shock-or-sparks:
    says: >-
      Stop using an appliance that sparks, tingles, smells of burning, or has a frayed lead or
      cracked glass. Switch it off at the wall or fuse box with dry hands, and have it repaired or
      replaced; never put metal in a toaster that is plugged in. Cut the power before touching
      anyone who is being shocked, and call emergency services if they collapse or are burnt, faint
      or in pain, or for a fire.
    asks:
      - toaster gave me a shock
      - kettle sparks when I switch it on
      - air fryer smells of burning wires
      - frayed cord on my mixer, safe to use?
      - ceramic hob is cracked
      - can I get toast out with a fork
      - tingle when I touch the cooker
      - oven door glass has a crack
      - blender plug is scorched and hot
      - sparks came out of the slow cooker lead
      - can I tape up a damaged kettle flex
      - mixie is giving current
      - electic shock from rice cooker
      - The grill flashed and went bang. May I use it again?
      - bare wire showing on the sandwich press
      - induction top glass is split but it still works
      - got zapped by the fridge handle
      - food processor has an electrical burning smell
      - knife in the toaster while plugged in
      - crackling and sparks from the oven switch
  gas-flame-yellow:
    says: >-
      A lazy yellow gas flame, or soot round a burner, can mean carbon monoxide, which has no smell.
      Turn it off, open the windows and have a qualified gas engineer look before you use it again.
      If anyone has a headache, dizziness or sickness, or an alarm sounds, get outside and call
      emergency services.
    asks:
      - gas hob flame is yellow
      - why is my stove burning orange and floppy instead of blue
      - soot on the bottom of my pans from the gas ring
      - black marks round the burner
      - is a yellow gas flame dangerous
      - lazy flame on the cooker
      - gas oven burns yellow and sooty
      - LPG stove giving yellow flame and blackening vessels
      - can I keep cooking on a sooty burner
      - headache when the hob is on and the flames are yellow
      - does a yellow flame mean carbon monoxide
      - yelow flame gas cooker
      - The flames on my range are no longer blue. Ought I to worry?
      - caravan hob burns yellow
      - one burner has tall wavy yellow flames
      - gas grill in the cooker leaves soot
      - my gas is making the pots black
      - propane range flame looks like a candle
      - yellow flame but no smell of gas
      - who do I call about a smoky yellow burner
