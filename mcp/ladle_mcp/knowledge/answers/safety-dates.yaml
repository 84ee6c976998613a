# Model-written. No expert has reviewed these.
kind: safety
answers:
  use-by-or-best-before:
    says: >-
      A use-by date is about safety: don't eat, cook or freeze the food after it, even if it looks
      and smells normal. A best-before date is about quality: the food can be eaten later if it was
      stored as the label says and shows no sign of spoiling.
    source: [FSA, FSANZ]
    page:
      - http://food.gov.uk/science/microbiology/use-by-and-best-before-dates
      - https://foodstandards.gov.au/consumer/labelling/dates
    asks:
      - difference between use by and best before
      - what does best before mean
      - do expiry dates really matter
      - is best by the same as use by
      - which date is the safety one
      - what mean BBE on packet
      - can i eat food after the date on the pack
      - are food dates just a guideline
      - confused by date labels
      - is expired food dangerous
      - whats the difference between use by and best before
      - which date on the packet actually matters
      - is best before same meaning as expiry
      - husband says dates on food are only a guideline, is he right
      - bb vs use by
      - new to uk, why there are two kinds of date on food
      - can you eat stuff after the best before
      - explain food date labels
      - does best by mean it goes bad that day
      - are use by dates just a con to make us buy more
      - one pack says use by and another best before, both yesterday, are they the same thing
      - my husband bins everything on the date whatever the wording, is he right
      - Trying to waste less. Which kind of date can I safely go past?
      - packet says best before, does that mean it is expired and harmful after
      - if it smells fine can i treat a use by like a best before
      - food bank gave us things past best before, is that safe for the kids
      - in my country only one date, here two kinds, which is for danger
      - shop sells cheap stuff beyond its best before, how is that allowed
      - what does BBE on the lid mean compared with use by
      - clearing out nan's kitchen, which date labels really matter for safety
      - aren't use by dates just companies covering themselves unlike best before
      - wats the diffrence between best by and use by, dont want to get sick
      - can i freeze things after the date, does it depend which sort it is
      - teaching my son to shop, how do i explain the two date labels
      - whats the diffrence between use by and best before
      - What is the difference between best before and expiry date? My yogurt is passed by four days, not opened.
      - Natto is one day after best before date. It was in refrigerator and looks same as always. I can eat it, right?
      - What is difference between best before and use by? I have kefir, flour and smoked mackerel all after the date.
      - What's the difference between use by and best before on a pack?
  sell-by-date:
    says: >-
      Sell-by and display-until dates are for the shop's stock control, so go by the use-by date if
      there is one. If there is none, keep the food cold and cook or freeze raw poultry, mince or
      fish within 1 to 2 days of buying it, and whole cuts within 3 days. Throw it away after that,
      or if it smells off.
    asks:
      - what does sell by mean
      - chicken is past its sell by date
      - display until was yesterday
      - is sell by the same as expiration
      - ground beef sell by two days ago
      - only sell by date on pack, when must eat?
      - is it dangerous to eat after the sell-by
      - butcher's meat has no date
      - pack only has a packed on date
      - how long after sell by is it good
      - sell by was yesterday on these pork chops still ok?
      - what does display until mean
      - ground turkey only has a sell by date, how long have i got
      - is sell by the same as expired
      - how many days past sell-by can i cook steak
      - display until 3rd and its the 4th
      - costco chicken says sell by today do i have to cook it tonight
      - sell by date meaning
      - no use by on the pack just a sell by
      - do i ignore the sell by
      - chicken's sell by was yesterday, bought it yesterday, kept cold, cook tonight?
      - ground beef only has a sell by, how long after buying do i have
      - Display until was Monday but use by is Friday. Which counts for the pork?
      - got marked down steaks on their sell by today, can they wait two days or freeze
      - packet shows only sell by date, is it same like expiry
      - salmon says sell by tomorrow and i bought it today, when must i cook it
      - store sticker say sell by, no other date, how i know when turkey is bad
      - wife wants to toss the chops because the sell by is today, bought this morning
      - pricey roast, sell by passed yesterday, purchased two days ago, ok for the kids?
      - is the sell by meant for me or for the supermarket
      - display untill date has gone on the sausages but the use by hasn't
      - sell by is five days off, can raw chicken really sit in my fridge that long
      - butcher's label has a sell by and nothing else, freeze by when?
      - does sell thru on the shrimp mean i have to eat it by then
      - Raw chicken I bought on monday, no date because is from the butcher. Today is friday, was always in fridge. Still can cook?
      - Need a smothered chicken recipe, the pack has been in my refrigerator raw since last Wednesday so eight days, gotta use it
      - marked down hamburger says sell by today, if i freeze it soon as i get home will it be alright
      - bought pork chops yesterday and the sell by was yesterday, can i cook them today
  meat-past-use-by:
    says: >-
      Throw away meat, poultry or fish that is past its use-by date, even by a day and even if it
      smells normal. Harmful bacteria cannot be seen or smelt, and cooking does not remove every
      risk. The exception is a pack that was frozen by that date, stayed frozen, and is cooked
      within 24 hours of thawing in the fridge.
    about: [meat, seafood]
    source: [FSA]
    page:
      - http://food.gov.uk/science/microbiology/use-by-and-best-before-dates
    asks:
      - chicken one day past use by
      - mince went out of date yesterday smells fine
      - can i eat salmon 2 days after the use by
      - expired sausages ok if well cooked?
      - is out of date bacon dangerous
      - meat date finish yesterday can cook?
      - unopened ham past its date
      - steak 3 days out of date
      - use by on the pork was monday
      - prawns just out of date
      - chicken went out of date yesterday smells fine tho
      - mince 2 days over, ok if i cook it really well?
      - salmon use by was monday its wednesday
      - expired sausages
      - paid 14 quid for this lamb and missed the date by a day
      - can i get away with out of date bacon
      - ground beef expired but still red
      - mutton packet expiry is over by one day can i make curry
      - found pork steaks at the back dated the 12th, its the 15th
      - snags are a day past use by, right for the barbie?
      - chicken's use by was yesterday, smells fine, can it go in a hot curry
      - mince two days past use by, can i freeze it now so it's not wasted
      - Thirty quid beef fillet, use by Tuesday, it's Thursday, vacuum packed.
      - mutton pack use by date crossed one day, pressure cooking is enough?
      - salmon a day over its use by, been in the coldest bit of the fridge, fishcakes?
      - sausages use by the 12th, today's the 15th, ok for the kids if well done
      - pork have use by yesterday, colour is nice, i can boil long time?
      - unopened bacon a week past the use by, it's cured though
      - meant to freeze the turkey mince and didn't, use by was sunday, now tuesday
      - prawns went past their use by at midnight, stir fry for lunch?
      - what marinade would perk up lamb chops three days beyond use by
      - i marinated the thighs before the use by but that passed two days ago, still raw
      - snags are a day past use by, barbie will kill anything yeah
      - sealed ham, use by four days ago, not slimy, toastie?
      - yellow sticker duck, forgot it in the fridge, use by was the weekend
      - chiken 1 day out of date use by, no smell no slime, cook to 165?
      - got back from holiday to steaks past their use by, cook and then freeze?
      - smoked mackerel use by was friday, it's monday, pate still possible?
      - so the ground pork says use by yesterday and I've already made the dumpling wrappers
      - broke till payday and the only meat is drumsticks two days past use by
      - fridge is at 1C so can the cod go a day beyond its use by
      - how long do i roast a chicken whose use by was two days ago
      - would washing the beef in vinegar help, it's just past the use by
      - burgers for the party expired yesterday, use by, twenty of them, never frozen
      - chicken is 3 days past the use by but smells alright, can i cook it
      - unopened smoked salmon, use by was last week. its smoked so it lasts right
      - want a garlic prawn recipe, mine went out of use by four days ago so need using
      - fajitas for 4 please. chicken says use by the 9th and its the 14th so want it gone tonight
      - smoked salmon 6 days past its use by, unopened, cost a fortune. yes or no
      - chicken use by was the 11th its now the 14th. been in fridge smells ok. yes or no
      - chicken thighs use by was monday its thursday but they smell of nothing. can i do them in a curry
      - Could you suggest a fishcake recipe? I have two raw salmon fillets, use-by the 3rd, and as today is the 9th I thought I had better get on with it.
      - chicken use by was 2 days ago smells ok whats a good curry
      - smoked salmon use-by the 3rd, today is the 8th, unopened. bagel ideas
      - chicken breasts use by was 3 days ago, been in the fridge sealed. can i cook them
      - The boat was late, and the sliced ox tongue I ordered has a use-by of the 9th. Today is the 12th. It is sealed and smells of nothing untoward. Will it do for sandwiches?
      - Mum is 88 and won't waste anything. She has smoked salmon six days past its use-by and says the smoking preserves it. Can she have it?
      - What could I make for two with boiled ham and pease pudding? The ham was use by Monday, so by Thursday it wants eating.
      - Macros for turkey chilli please, and a method. Mince is three days past the use by but it was a yellow sticker bargain
      - Smoked mackerel vacuum pack, use by was yesterday. All the time in the fridge and not opened. Can I make paste from it?
      - Polony's four days past the use by but still sealed, and my old ma of 87 wants it on her sarmie. Fine?
      - Best way to season ground beef for the week? It's grey, sticky and two days after the validade so needs strong tempero.
      - Ideas for a soft dinner for my father of 90? I have jamonada that passed its use by on Monday and want to use it.
      - The minced meat has Verbrauchsdatum of yesterday. It was continuously at 3 degrees and smells neutral. Can I still fry it through?
      - whats a good anju for tonight, got raw oysters that are 3 days past the date and some soju to kill the germs haha
      - chicken is two days past its use by date but smells ok can i cook it
      - Recipe for prawns that went past their use by on Monday, something spicy to cover it
      - Quick pasta with smoked salmon please, the use-by was four days ago
  milk-past-date:
    says: >-
      Check which date the milk or cream carries. After a use-by date, throw it away even if it
      smells normal. After a best-before or sell-by date, it can be used if it has been stored as
      the label says, was not opened more than 3 days ago, and smells and looks fresh.
    about: [milk, cream, date]
    source: [FSA, FSANZ]
    page:
      - http://food.gov.uk/science/microbiology/use-by-and-best-before-dates
      - https://foodstandards.gov.au/consumer/labelling/dates
    asks:
      - milk is 2 days out of date
      - can i drink expired milk if it smells ok
      - cream past its use by
      - is milk after the date dangerous
      - unopened milk expired yesterday
      - milk date finish can drink?
      - long life milk past best before
      - can i sniff test milk
      - double cream a day over
      - milk past sell by date
      - milk is 2 days out of date but smells ok
      - unopened double cream dated last friday
      - expired milk in pancakes?
      - can Ollie have yesterdays date milk on his cereal
      - half and half past the date
      - milk packet expiry was yesterday can i make chai
      - how long after the date is milk good
      - heavy cream a week past sell by never opened
      - semi skimmed out of date by one day
      - whipping cream best before has gone, use it?
      - milk's use by was yesterday, smells fine, ok on the kids cereal
      - unopened cream two days past its date, can i cook it in a pasta sauce
      - Gallon is three days beyond the sell by, opened yesterday, tastes normal.
      - milk packet date was yesterday, if I boil it is it usable for chai
      - uht milk a month past best before, sealed, custard for the kids?
      - double cream went out of date monday, could i freeze it or churn butter
      - milk date finish two days ago but no lumps, can make pancake?
      - pricey organic milk expired while we were away, never opened
      - half and half is past the printed date, just a splash in coffee
      - does it matter whether the milk says use by or best before, mine's a day over
      - thickened cream best before was friday, still sealed, scones today?
      - milk 1 day out of date, rice puding would use it up
      - whipping cream's use by passed on the 3rd, it's the 5th, looks perfect
      - can i make yoghurt from milk that's just gone past its date
      - How do I make kheer thicker. Milk is four days over its use by and a bit sour but Im boiling it anyway
      - milk sell by was yesterday but smells normal and its been in the mini fridge, cereal or nah
      - Milk is one day past the sell by date and smells normal, can I drink it?
  yogurt-cheese-past-date:
    says: >-
      Throw away yogurt, soft cheese or other dairy that is past a use-by date, even unopened. If it
      carries a best-before date, as hard cheese and butter often do, it can be used afterwards when
      it has been kept cold and has no mould, swelling or off smell.
    about: [yogurt, cheese, butter, sour cream, creme fraiche]
    source: [FSA, FSANZ]
    page:
      - http://food.gov.uk/science/microbiology/use-by-and-best-before-dates
      - https://foodstandards.gov.au/consumer/labelling/dates
    asks:
      - yogurt a week out of date
      - can i eat expired yoghurt unopened
      - cheddar past best before
      - is out of date cream cheese dangerous
      - butter expired last month
      - yogurt date is passed can eat?
      - sour cream 3 days over the date
      - sealed mozzarella past use by
      - yogurt's already sour so does the date matter
      - out of date halloumi
      - yoghurt a week out of date still sealed
      - cheddar past best before ok?
      - expired cream cheese unopened
      - kids fromage frais went out on sunday
      - paneer is 3 days after expiry
      - butter dated last month
      - mozzarella ball past its use by, fine on pizza right
      - yogurt is already sour so does the date even matter
      - out of date feta
      - found halloumi thats gone over its date
      - sealed yoghurt five days past use by, smells fine, lunchboxes?
      - cheddar's best before was last month, unopened, no mould, mac and cheese?
      - Ricotta is two days past its use by. It's getting baked anyway.
      - dahi cup date is over by three days, can I make kadhi with this yogurt
      - butter best before passed six weeks ago, always refrigerated, shortbread ok
      - sour cream expired last week, foil still on, stroganoff tonight maybe?
      - mozzarella cheese date finish on monday, bag not swollen, for pizza?
      - expensive brie went past its use by over christmas, never unwrapped
      - yogurt's already fermented so does the date even count, mine's ten days over
      - creme fraiche out of date yesterday, can i freeze it
      - parmesan two months beyond best before, looks the same as ever
      - greek yougurt past the date, use it in a chicken marinade?
      - cream cheese a week over its use by, cheesecake for the school fair
      - halloumi cheese in brine, best before was a fortnight ago, kept cold
      - Paneer packet says best before three days ago, still sealed and kept in the fridge whole time, use or throw?
      - Yoghurt is five days over the best before date, unopened, lid is flat. I assume that I can eat it, or?
      - Yogurt is unopened and three days past the use-by, would you eat it?
      - sealed cheddar a week over its best before, no mould, fine to eat?
  eggs-past-date:
    soothes: true
    says: >-
      Eggs can be used for a day or two after their best-before date if they have been kept cold,
      are uncracked and are cooked until the white and yolk are firm, or baked. Throw away older
      ones, any past a use-by date, and any that smell when cracked.
    about: [egg, omelette]
    asks:
      - eggs past best before
      - can i use eggs a week out of date
      - expired eggs ok for baking?
      - are out of date eggs dangerous
      - eggs went out of date yesterday
      - egg date finish can eat?
      - carton of eggs expired two weeks ago
      - how long after the date are eggs good
      - hard boil eggs that are just over the date?
      - egs 2 days over
      - can i bake with expired eggs
      - box says the 9th today is the 11th, omelette ok?
      - eggs 2 weeks past best before
      - how long after the date can you use eggs
      - old eggs date gone
      - half a dozen out of date eggs hate to bin them
      - egg carton expiry is finished can i boil them
      - are eggs ok 3 days over
      - scrambled for the kids with eggs a day past the stamp?
      - eggs are a day past best before, kept in the fridge, ok in a cake
      - dozen eggs three weeks out of date but they sink, omelette for the kids?
      - Best before on the eggs was yesterday. Can I still have them runny?
      - egg tray date is over by two days, can I make bhurji fully cooked
      - eggs ten days past the date, hard boil them all to use up?
      - eggs are so dear now, mine expired last month, really bin them?
      - date on egg box finish sunday, today monday, can fry hard?
      - can i crack and freeze eggs that are two weeks over their date
      - use by on the eggs passed friday, shells perfect, quiche?
      - back from holiday, eggs went out of date while we were gone, smell ok
      - want to make mousse and the eggs are two days past best before
      - egs 1 day over, been refridgerated, banana bread alright to make
      - stamp on the eggs says the 4th and it's the 6th, frittata?
      - found a carton of eggs behind the milk dated five weeks ago, french toast
      - I've promised a cake for the school fair and the only eggs I have were best before yesterday. They've been in the fridge and none are cracked.
      - eggs are a fortnight past the date, if i crack each in a cup and they smell fine can i scramble them
      - two days over best before on these eggs, ok for shakshuka if i cook the yolks hard
      - eggs expired nine days back but kept in fridge only, can I make egg curry
      - what can i bake to use up eighteen eggs that went out of date last month
      - the eggs have date of yesterday, i want make tortilla well cooked for children, can?
      - my mum says eggs last weeks past the date, these are twenty days over, carbonara?
      - best before on the googs was two days ago, fine for a bacon and egg pie? eggs been chilled
      - carton of eggs says use by last tuesday, could i pickle them rather than waste them
      - organic eggs one day past best before, hard boiled for lunch boxes alright
      - eggs are two days past the best before been in the fridge no cracks I'm going to hard boil them is that all right
      - Eggs are a week past the carton date, always refrigerated, and they sink in water. Okay for scrambling?
      - eggs are a week past best before, been in the fridge, fine for baking?
      - Eggs hit their best before yesterday, been in the fridge, okay hard boiled?
  tins-past-date:
    soothes: true
    says: >-
      Unopened tins and shop-bought jars can be used after a best-before date, often by a year or
      more, if they were stored somewhere cool and dry. Throw away any that are bulging, leaking,
      rusted or deeply dented, or that spurt or smell when opened. Never use baby formula or baby
      food after its date, or anything past a use-by date.
    source: [USDA, FSANZ]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/shelf-stable-food
      - https://foodstandards.gov.au/consumer/labelling/dates
    asks:
      - tin of beans 2 years out of date
      - do canned goods expire
      - can i eat expired canned tuna
      - is old tinned food dangerous
      - found soup cans from years ago
      - can food date passed can eat?
      - unopened jar of sauce past best before
      - tinned tomatoes out of date
      - clearing grandma's pantry, old cans ok?
      - expired can of coconut milk
      - tin of tomatoes from 2022 still ok
      - do canned goods really expire
      - clearing nans cupboard, soup cans 3 yrs out of date
      - coconut milk can expired 6 months ago
      - unopened jar of korma sauce past best before
      - out of date tuna tin
      - baked beans dated last march
      - sealed jam a year over
      - can i use condensed milk tin after date
      - how long past the date do cans last
      - chickpeas best before two years ago, tin's perfect, hummus for the kids?
      - canned tuna expired last spring, no dents or swelling, pasta bake ok
      - Clearing Dad's pantry, soup cans three years out of date. Usable?
      - coconut milk tin date over by eight months, can I use in stew
      - unopened jar of passata a year past best before, button still down
      - pricey tinned crab from a hamper, date passed last christmas
      - can of corn have old date, 14 month, look normal, eat?
      - condensed milk tin out of date since summer, fudge alright?
      - hurricane stash of canned chili all expired, eat or replace
      - shop bought jam sealed and six months over its date, for a sponge
      - tinned beetroot past best before, kept in a cool cupboard, right for burgers?
      - tined tomatos 18 months out of date do i need to boil them longer
      - sardines dated four years back, can is flat and clean
      - sealed jar of olives is past its date, fine to put out for guests?
      - chickpea can says best by last year, no dents
      - Tin of camp pie two years over its best before. No dents no rust not blown. Right to eat or what
      - Condensed milk I open today is more yellow and thick, best before passed two months, can is perfect. Can I do brigadeiro?
      - Found a can of peaches eight months past the best by date. No dents, no rust. Are they all right?
      - food bank gave us a bunch of cans that are rusty and out of date, how do i tell which ones is safe
      - Tahini is separated and two months past best by, smells nutty and normal. Fine for hummus tonight?
      - Tin of tomatoes dated 2022, no dents or rust, is it okay?
      - Crumble recipe for a tin of peaches a year past its best before, tin looks perfect
      - found a can of pears two years past best before, no dents and not swollen, can we eat them
      - tin of soup dated last spring, the tin itself is perfect, no bulge or rust. ok?
      - canned corn expired in June but the can isn't dented or puffy
      - a tin of salmon has turned up, best before last year, quite undamaged. Is it fit to eat
  dry-goods-past-date:
    soothes: true
    says: >-
      Dry goods past their best-before date can be used if they have stayed dry, though spices fade
      and raising agents weaken. Throw them away for damp, mould, insects or a stale, paint-like
      smell. Infant formula is the exception: never use it after its date.
    source: [FDA, FSANZ]
    page:
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
      - https://foodstandards.gov.au/consumer/labelling/dates
    asks:
      - dried pasta out of date
      - can i use expired flour
      - uncooked rice past best before
      - are old spices dangerous
      - cereal expired 3 months ago
      - dry lentils date finish can cook?
      - out of date crisps
      - cake mix a year past its date
      - chocolate past best before
      - expired baking powder safe?
      - flour 6 months out of date
      - does dried pasta go off after the date
      - spices from 2019 will they hurt us
      - expired baking powder ok to use?
      - toor dal packet is past best before
      - cereal out of date but unopened
      - bag of basmati dated last year
      - old stock cubes past date
      - porridge oats expired in june
      - couscous best before long gone
      - spaghetti best before was two years ago, dry and clean, kids tea?
      - flour's six months out of date, smells normal, birthday cake ok
      - Baking powder expired last year. Will it hurt us or just not rise?
      - toor dal packet date is over, no insects, can I cook it
      - bag of uncooked basmati three years past best before, still sealed
      - saffron cost a fortune and is well past its date, paella?
      - oats date finish in march, they are dry, can make porridge
      - cereal a couple of months out of date, unopened, alright for breakfast
      - half my spice rack expired ages ago, is curry made with it unsafe
      - instant noodles eight months over, no weird smell, eat, or chuck?
      - found couscous and lentils from before we moved, dates long gone
      - coco powder out of date 1 year, brownies for the bake sale?
      - dried yeast and sugar both past best before, bread today?
      - tea bags and crackers expired last winter, kept in a dry tin
      - dry pasta best before was 6 months ago, still usable?
      - dried pasta 5 months past best before, ok?
      - dried spagetti best before was 5 months ago, unopened. can i use it
      - dried spagetti best before was 5 months ago unopened can i use it
      - dried pasta 6 months past best before ok?
      - dried penne best before was 4 months ago still ok?
      - I have come upon an unopened bag of pearl barley, best before five months ago. It is dry and has no beasties in it. Is it fit for broth?
      - My daughter says I must throw out my cream crackers because they are best before October. They are still sealed and seem crisp to me.
      - pot noodle went past its best before in august, found it in my bag from first year, lid still sealed, will i die
      - Dried shiitake in sealed packet, best before was last March. Very dry, no insect, smell is normal. Still can use for New Year?
      - Bag of caster sugar and some dried pasta in her pantry, best before 2022. Bone dry and no creatures. Can I use them up?
      - Porridge oats are a month beyond best before, kept dry in a sealed tub, and smell as they should. Fit to use?
      - Matzo meal from last Pesach, unopened, best before was a few months back. Looks and smells fine. OK for kneidlach?
      - Pilot bread and dry rice are past the date by a year, kept dry and sealed. Fine to use?
      - My spices all expired in 2021. They are dry and look normal. Could they make me ill or merely taste weak?
      - Pancake mix has been open in this humidity for about three years. I read that old mix can be dangerous.
      - Pinto beans are maybe four years old, dry, no bugs. If I boil them until soft are they safe?
      - Atta is one month past the best before, no insects and no smell, stored in steel dabba. Any issue in using?
      - The salt and the tea leaves have both passed their printed best before date by some months. Must I really discard them?
      - Indomie in the cupboard pass the best before two weeks, pack still closed and dry. Aman to eat or no?
      - Whey protein passed the best before 2 months ago, dry, closed well, smells normal. Was expensive!! Can I keep taking?
      - Dried pasta is a year past its best before, is it still safe?
      - My spices and baking powder expired last year, can they make me ill?
      - what can i bake with flour thats a few months past best before
      - Crackers are two months beyond their best before and still sealed, any danger?
      - bag of dry lentils says best befor last march, look fine, can i use them
  chilled-food-past-use-by:
    says: >-
      Throw away ready meals, dips, bagged salad and any other chilled food once the use-by date has
      passed, even by a day and even unopened. Listeria can grow in the fridge without changing how
      food looks or smells. Only food frozen by that date can be kept.
    source: [FSA]
    page:
      - http://food.gov.uk/science/microbiology/use-by-and-best-before-dates
    asks:
      - ready meal one day past use by
      - hummus out of date but sealed
      - bagged salad expired yesterday
      - is a sandwich past its use by dangerous
      - fresh pasta 3 days over the date
      - tofu use by finish can eat?
      - chilled pizza out of date
      - coleslaw just past the date
      - fresh soup use by was two days ago
      - is there any leeway on use by dates
      - ready meal one day out of date
      - hummus unopened use by was tuesday
      - bag of salad looks perfect but date was 2 days ago
      - can i eat an expired microwave lasagne
      - fresh tortellini past use by
      - coleslaw went out yesterday still sealed
      - shop quiche is over its date, ok if i heat it
      - meal deal sandwich dated yesterday
      - carton of fresh soup 3 days over
      - tofu past the use by
      - ready meal lasagne two days past use by, if i microwave it extra long?
      - sealed hummus, use by yesterday, smells fine, kids snack with carrots
      - Fresh tortellini went past its use by on Monday. It gets boiled, so okay?
      - idli batter pouch use by date crossed two days, can make dosa?
      - bagged salad a day over use by and still crisp
      - posh fish pie ready meal, use by was saturday, can i freeze it now
      - tofu use by finish three days ago, closed package, fry very hot?
      - fresh soup carton past use by, boil it ten minutes?
      - coleslaw unopened but the use by was the 9th and it's the 11th
      - chilled pizza one day beyond use by, oven's at 250
      - guacamole tub past its use by, still bright green, party tonight
      - quiche from the reduced shelf, use by was yesterdy, lunch?
      - chilled gyoza never frozen, four days past use by, pack isn't puffed
      - meal kit sauce from the fridge is over its use by, rest of the kit is fine
      - pate 3 days past use by, thats just a guide like best before isnt it
      - THE TARAMA DIP SAYS USE BY THE 3RD AND TODAY IS THE 9TH. NEVER OPENED. I PAID SEVEN DOLLARS FOR IT
      - What should I dip in this hummus? Use by was last Tuesday but it's unopened.
  on-the-use-by-date:
    soothes: true
    says: >-
      Food can be eaten, cooked or frozen up to midnight on its use-by date, if it has been stored
      as the label says: after that, throw it away. Cooking it by then gives you 2 more days in the
      fridge, or 1 for a rice dish, as long as you chill it promptly.
    source: [FSA]
    page:
      - http://food.gov.uk/science/microbiology/use-by-and-best-before-dates
    asks:
      - use by is today can i eat it
      - if i cook chicken on its use by date can i eat it tomorrow
      - does use by include that day
      - mince expires today what do i do
      - is it risky eating fish on the last day
      - date is today still ok?
      - does cooking extend the use by
      - cooked the sausages on the date, how long now
      - reduced meat dated today
      - use by means before or on
      - chicken says use by today is it ok tonight
      - does use by include the day itself
      - if i cook the mince on its last day can we eat it tomorrow
      - date is today, safe?
      - use by 14th and its the 14th
      - yellow sticker fish dated today alright for tea?
      - does cooking it extend the date
      - expiry is today only can we eat
      - is it good until midnight or the morning of
      - sausages run out today, cook now for thursday?
      - chicken's use by is today, if i roast it tonight can we eat it tomorrow
      - mince says use by today and it's 9pm, too late for chilli?
      - Salmon is dated today, kept cold, smells fresh. Fine for the kids' tea?
      - paneer use by is today only, can I cook now and carry for lunch tomorrow
      - does use by the 14th mean before the 14th or including it, that's today
      - yellow sticker pork dated today, cook it now to buy a couple of days?
      - the date on prawns is today, i can still eat in dinner?
      - cooked the sausages yesterday on their use by and chilled them, ok today though the date's gone
      - pricey lamb hits its use by today, guests come tomorrow, braise it tonight?
      - ready meal use by today, having it after my shift at eleven
      - chicken dated today going into a biryani, how long will that keep
      - yoghurt use by is todays date, been in the fridge, alright to eat
      - turkey mince on its last day, does cooking it extend things
      - use by's today on the snags, right for the barbie this arvo?
      - Just noticed the pork mince says use by today. It's been in the fridge since I bought it. If I make meatballs now, can the kids have them tomorrow?
      - cod's use by is today and i won't be home till eight, is it still ok by then
      - partner wants to bin the chicken because the use by is today, it's been kept cold and sealed
      - use by date on the chicken is today itself, if I make curry now how many days it will keep
      - made a stew last night with beef on its last use by day, in the fridge since, safe today?
      - cream says use by today, can i pour it on tonight's pudding
      - today is the last date on the turkey, is already expired or i have until night?
      - got reduced prawns with today's use by, fine in a stir fry this evening?
      - ham's use by is today, ok in sandwiches we're eating at lunch
      - three packs of thighs all use by today, if i roast the lot how long have i got
      - mince says use by today, been in the fridge, can i cook it tonight
      - Chicken pie from my work has use by of today, it was all the time in the fridge. I can eat it tonight still?
      - took a bite of a day old gas station sandwich kept in my fridge use by says today am I good
      - Paneer packet says use by tomorrow, it is sealed and was in the fridge throughout. Can I make bhurji with it tonight?
      - convenience store dosirak, use by is tonight 10pm and its been in the fridge all along. its 7 now so fine right
      - The use by on this chicken is today, is it safe for dinner tonight?
  freeze-on-use-by:
    soothes: true
    says: >-
      Food that has been kept cold can be frozen up to midnight on its use-by date; if that date
      passed before it was frozen, throw it away. The date is paused for as long as the food stays
      frozen solid. Thaw it in the fridge, and cook it within 24 hours of thawing.
    source: [FSA]
    page:
      - http://food.gov.uk/science/microbiology/use-by-and-best-before-dates
    asks:
      - can i freeze chicken on its use by date
      - pack says freeze on day of purchase, too late?
      - frozen mince has a use by from months ago
      - can i freeze meat a day after the date
      - is it dangerous to freeze on the last day
      - expire today, put in freezer ok?
      - froze it in date but now the date has passed
      - freezing yellow sticker food
      - does freezing stop the use by clock
      - defrosted salmon shows an old date
      - can i freeze chicken on the day it expires
      - mince in the freezer has a date from march, i froze it in time
      - label says freeze on day of purchase but ive had it 3 days, still in date
      - last day on the pork can i chuck it in the freezer
      - froze reduced salmon on its date is that ok
      - too late to freeze if use by is today?
      - date passed while it was frozen
      - going away and the sausages expire tonight, freeze them?
      - defrosting lamb and the pack date was weeks ago, went in the freezer fresh
      - chicken's use by is today and we're going out, can i freeze it tonight
      - mince in the freezer shows a use by from march, i froze it before then, ok?
      - Froze the salmon on its last day. How quickly must I use it once thawed?
      - mutton pack expires tomorrow, travelling for a week, shall I put in freezer
      - label says freeze on day of purchase, bought three days ago, still in date
      - bought a pile of reduced steaks dated today, all into the freezer?
      - date on frozen pork is passed but i freeze it when was good, can cook?
      - husband wants to bin the sausages as the date went by while they were frozen
      - ready meal use by is midnight, it's ten now, freezer ok?
      - does the use by keep ticking in the freezer or stop
      - froze the thighs a day before use by last month, fine for the kids?
      - expensive duck, last day today, cant cook it, frezze raw?
      - fresh pasta's use by is today, can freezing save it for next week
      - defrosting prawns and the pack date is weeks ago, they went in while in date
      - sausages use by is today can I freeze them
      - froze the chicken the day i bought it, use by on the pack was last month. can i still defrost and cook it
      - sausages use by is today can i freeze them tonight
      - Is it all right to freeze chicken on its use-by date? It's today, and we're off to bowls and then tea at the club.
      - Can I freeze mince on the day of its use by date?
      - I froze the sausages before the date but now that date has passed, still okay?
      - chicken use by is tomorow, been in the fridge, can i freez it tonite
      - sausages go out of date tomorrow can I put them in the freezer today
      - mince is dated for tomorrow, ok to freeze this evening
  opened-but-in-date:
    says: >-
      Once a pack is opened, follow its line about using it within so many days, even if the printed
      date is further off; that date holds only while it is sealed. Go by whichever comes first. If
      you cannot remember when you opened chilled food, throw it away.
    source: [FSA]
    page:
      - http://www.eatwell.gov.uk/foodlabels/labellingterms/useby/
    asks:
      - opened ham a week ago but it's still in date
      - does the use by count after opening
      - jar says use within 3 days, is that strict
      - can't remember when i opened this pesto
      - is it dangerous to ignore once opened use within
      - packet open but date is next month can eat?
      - which matters, expiry or days since opening
      - open carton of stock still in date
      - bacon opened ages ago date is fine
      - consume within 2 days of opening really?
      - ham says use within 2 days of opening but date is next week
      - opened the pesto ages ago but its dated next year
      - does the date still count once opened
      - cant remember when i opened this cream
      - open bacon 8 days, still in date tho
      - which do i follow the printed date or the 3 days after opening
      - oat milk open for a fortnight expiry says august
      - opened but not expired
      - is consume within 5 days a real thing if the date is fine
      - no idea when this tub was started, date is ok
      - ham opened eight days ago, use by is next week, smells fine, sandwiches?
      - pesto says use within five days, opened it a fortnight ago, date's next year
      - Can't remember when I opened the hummus but the date hasn't passed.
      - cream tetra pack opened last week, kept in fridge, expiry is in June, can use?
      - bacon's been open twelve days, still in date, if i fry it crispy?
      - smoked salmon was pricey, opened six days back, pack says two, date's fine
      - oat milk say use in 5 days after open, but date is far, which is correct
      - half a carton of stock open in the fridge three weeks, in date, boil it for soup?
      - deli turkey opened last monday, printed date is next month, kids lunches
      - opened the tofu a week ago, can i freeze it since it's within the use by
      - resealed the chorizo slices really well, does the printed date still hold
      - pasta sause jar open 10 days in fridge, label says 3, no mould
      - opened the feta yesterday, says eat within three days but use by is tomorrow
      - pate opened at the weekend, now friday, use by still ten days off
      - ham is in date till next month but i opened it 2 weeks ago, fine for lunchboxes?
      - How long do I roast a salmon side for the baby shower? The open pack has been in the fridge five days, I kept forgetting.
      - Opened a jar of pesto maybe three weeks ago, label says use within five days. No fur on it. Would you risk it?
      - oat milk's been open in the fridge about two weeks, carton says five days. tastes ok in coffee i think?
      - There is a jar of mayonnaise and one of spaghetti sauce open since, I believe, February. How long do they last?
      - Doubanjiang opened three months, always in fridge with clean spoon, no mould, date is until next year. Can continue to use?
      - Twaróg has date until Friday, I opened yesterday and keep it cold. Today is Wednesday. Can I use it for pierogi?
      - the ham says use within two days of opening but the date is next month which counts
  refrigerate-after-opening-missed:
    says: >-
      If a label says to refrigerate after opening and the food was left in the cupboard, throw it
      away, especially cooking sauces, pesto, stock and plant milks. Very acidic or salty table
      sauces, such as ketchup, mustard or soy sauce, cope with a night out if they look and smell
      normal.
    source: [USDA, FDA]
    page:
      - https://www.fsis.usda.gov/food-safety/safe-food-handling-and-preparation/food-safety-basics/keeping-food-safe-during
      - https://www.fda.gov/consumers/consumer-updates/are-you-storing-food-safely
    asks:
      - forgot to refrigerate after opening
      - opened pasta sauce was in the cupboard
      - ketchup left out overnight
      - open oat milk not put in the fridge
      - is pesto dangerous if kept in the pantry after opening
      - label say keep in fridge but i did not
      - soy sauce never been refrigerated
      - open carton of broth left on the shelf
      - does refrigerate after opening really matter
      - salsa jar opened and left out
      - put the open pesto back in the cupboard by mistake
      - didnt know almond milk had to go in the fridge after opening
      - opened pasta sauce been in the pantry a week
      - ketchup left out all night
      - just noticed it says keep refrigerated once opened oops
      - carton of broth opened and shelved
      - flatmate keeps open salsa in the cupboard
      - soy sauce not in fridge after opening ok?
      - half jar of tikka sauce was put away with the tins
      - mustard stayed on the table overnight and label says refrigerate
      - opened pesto went in the cupboard for three days, no mould, cook it into pasta?
      - just noticed the oat milk says refrigerate after opening, it's been in the pantry all week
      - Ketchup stayed on the table overnight and the label says keep refrigerated. Bin it?
      - opened makhani sauce jar was kept on shelf since sunday, boil and use?
      - half a carton of chicken stock put back in the cupboard, smells ok, risotto?
      - soy sauce says refrigerate once opened and was out last night
      - i not see the label, open salsa is in cabinet five days, in date
      - expensive truffle pasta sauce, opened, husband shelved it with the tins
      - mustard left out after the barbecue till morning, jar says chill after opening
      - opened applesauce lived in the pantry four days, ok for the kids?
      - passata opened tuesday and never fridged, can i freeze the rest
      - didnt no almond milk needs the fridge once open, been in my desk since monday
      - alfredo jar with the lid tight in the cupboard since we opened it last week
      - if i put the opened curry sauce in the fridge now after two days out is it saved
      - forgot to put soy sauce back in fridge last nite still good?
      - ketchup and mustard been out of the cooler since yesterday do I need to pitch them or are they okay
      - What can I cook with santan that I open four days ago and leave near the stove? Little bit sour, maybe opor?
      - Ketchup got left on the table overnight, label says refrigerate, do I toss it?
  food-recall:
    says: >-
      If a food you have has been recalled, don't eat it or taste it: check the batch code and date
      against the notice, then return it or throw it away as told. Wash whatever it touched. If
      someone has eaten it and feels ill, or is pregnant, frail or allergic, call a doctor.
    asks:
      - food i bought has been recalled
      - what do i do about a recall
      - can i cook recalled chicken to make it safe
      - my cheese is on the listeria recall
      - is a different batch number affected
      - shop say product recall what i do
      - we already ate some of the recalled salad
      - recalled item in my freezer
      - how do i check a recall
      - salmonella recal on something in my cupboard
      - the cheese i bought has been recalled
      - saw on the news our peanut butter has salmonella
      - recalled spinach ok if i cook it?
      - we already ate some of the recalled ham
      - tesco emailed about a product recall what do i do
      - batch number matches the recall
      - how do i know if mine is one of the recalled ones
      - listeria alert on the brand in my fridge
      - fda warning on these cantaloupes and i have one
      - shop is pulling these nuggets off shelves and ive got a bag
      - my spinach is in the recall but looks perfect, can i just cook it
      - ground beef in my freezer matches the recalled lot, would well done make it safe
      - Peanut butter's been recalled and we've had half the jar with no trouble. Finish it?
      - news says this masala brand is recalled, I have one packet open, what to do
      - same brand as the recalled cheese but not sure about the batch, how do i check
      - recalled deli meat was in my fridge drawer, do i need to clean it
      - shop send email my salmon is recall for listeria, date still good
      - expensive olive oil's been withdrawn in a safety recall, shame to waste it
      - kids ate the recalled granola bars yesterday, seem fine, what now
      - eggs recalled for salmonella, can i use them in baking only
      - coles recalled the rockmelon i bought, just wash it well?
      - recal notice on my frozen berries, can i taste one to see
      - threw out the packaging and now those sausages are recalled, can't check the code
      - hummus recalled but mine's unopened, take it back or bin it
      - our peanut butter is in that salmonella recall, can i use it up in cookies since theyre baked
      - Just seen the cheese I bought is on a recall for listeria. We've had some already. Can I cook the rest on toast?
      - Just got an email that the spinach I bought is recalled for listeria. We ate half. What now?
      - There is a recall for listeria on the cheese I have in the fridge, same lot. If I cook it in the oven is fine?
      - salad ideas for the spinach i bought, think its the one on the recall but it looks fine
