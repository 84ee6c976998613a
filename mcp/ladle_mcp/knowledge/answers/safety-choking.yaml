# Model-written. No expert has reviewed these.
kind: safety
answers:
  choking-now:
    urgent: true
    says: >-
      If someone can't breathe, cough or cry, have emergency services called now (999, 911, 112 or
      000) and give up to 5 hard back blows between the shoulder blades, leaning them forward (baby:
      face down, head low and supported), then up to 5 abdominal thrusts (under 1 or pregnant: chest
      thrusts), and repeat. If they can cough loudly, only encourage it; never sweep the mouth
      blindly, and start CPR if they become unresponsive.
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/first-aid-and-safety/first-aid/how-to-stop-a-child-from-choking/
    asks:
      - my baby is choking
      - help he's choking
      - food stuck in throat can't breathe
      - what do i do if my child chokes
      - how to do back blows
      - toddler choking on a grape right now
      - she's turning blue while eating
      - heimlich how
      - chocking first aid
      - husband choking on steak
      - son has a sweet stuck and isn't making a sound
      - baby choking
      - hes choking help
      - food stuck cant breathe
      - how to do heimlich
      - turning blue grape stuck
      - back blows how
      - toddler no sound clutching throat
      - pregnant wife choking
      - chokng what do i do
      - choked and now not responding
      - he's got steak stuck and can't make a sound, I'll get him some water
      - baby's gone silent and blue with a bit of apple, should I hook it out with my finger
      - I cut the grapes but she's choking anyway, no noise, help
      - dad's clutching his throat at the table and can't cough, do I give him bread
      - wife is eight months pregnant and choking on a dumpling right now
      - idli stuck in child's throat, he is not able to breathe or cry, shall I hold upside down
      - slapped his back twice and the sausage is still stuck, he's turning purple
      - toddler grabbed a lolly and now her mouth's open and nothing's coming out
      - my friend eat meat and now no air, hands on neck, what I do
      - nan was choking on her roast and now she's gone limp
      - please I don't want to hurt him, how hard do I hit, he's seven months and can't breathe
      - she's coughing hard on a taco chip right now, do I do the heimlich
      - kid chokeing on hot dog cant breath should I drive to ER
      - we were just having dinner and he stood up and he can't speak and he's pointing at his neck
      - mochi's lodged in grandpa's throat, no air going in, I'm fetching the vacuum
      - daughter laughed with a mouthful of popcorn and now can't breathe in
      - boiled sweet went down wrong and my son's lips are blue, I'll lie him on the sofa
      - brother's choking on a bone, face dark red, can't answer me
      - baby is choking on apple shes not making any noise
      - help my 2 year old has sausage stuck hes not making any noise
      - help my son is choking on sausage hes 4 he cant cough no sound coming out
      - help hot dog stuck my son cant cough no sound hes 3
      - toddler has sausage stuck cant cry or cough lips going blue
      - My baby is choking on a piece of apple and can't cry what do I do
  choking-afterwards:
    says: >-
      Get medical help for any baby or child who has choked, even if the food came out and they seem
      well, as some may be left behind. An adult needs urgent advice if thrusts were used, something
      still feels stuck, or there is lasting cough, wheeze, drooling, pain or trouble swallowing.
      Don't try to push anything down with food, and call emergency services for any trouble
      breathing.
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/first-aid-and-safety/first-aid/how-to-stop-a-child-from-choking/
    asks:
      - he choked earlier and is still coughing
      - do we need a doctor after choking
      - fish bone stuck in my throat
      - she choked but it came out, now what
      - food went down the wrong way and still wheezy
      - did the heimlich should he be checked
      - feels like something still stuck after dinner
      - swallowed a chicken bone
      - baby choked at lunch seems ok now
      - eat bread to push a bone down?
      - choked earlier still coughing
      - got the food out does she need a doctor
      - did heimlich he seems fine now
      - feels like something still stuck in throat
      - wheezy since choking on a nut yesterday
      - baby choked at lunch ok now, get checked?
      - eat bread to push fish bone down?
      - drooling after choking episode
      - what to watch for after choking
      - hurts to swallow since it went down wrong
      - got the grape out with back blows and she's playing again, can she finish lunch
      - did the heimlich on my husband, he's fine just sore, no need for a doctor right
      - toddler choked on a peanut yesterday and has had a little cough since, honey and lemon?
      - fish bone feels stuck but I can breathe, I'll swallow a ball of rice
      - baby choked at dinner, it came up, please say I can just put him to bed
      - after choking on chapati father is drooling and swallowing is painful, give banana?
      - bub went blue for a few secs then spat the melon out, happy now, all good?
      - my son choke this morning, food came out, now small whistle when breathe
      - steak went down eventualy but it still feels lodged, gonna try coke
      - Me buddy got a fish bone caught in his throat at supper, he's talking fine. Do swallowing bread work?
      - My son choked on a grape, it came out but he keeps coughing, is he okay?
  choking-gagging:
    soothes: true
    says: >-
      Gagging is noisy, with coughing, retching and watery eyes, and is common while babies learn to
      eat: stay close and keep your fingers out of their mouth. Choking is quiet: they can't cry,
      cough or breathe, and may turn blue or grey. For choking, have emergency services called and
      start back blows at once.
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
    asks:
      - gagging vs choking
      - is gagging normal when weaning
      - baby gags on lumps
      - how do i tell if it's a gag or a choke
      - my 7 month old retches on finger food
      - she goes red and splutters on toast
      - should i pull food out when he gags
      - what does choking look like in a baby
      - baby gaging every meal
      - gag reflex baby led weaning
      - gagging or choking how to tell
      - baby gags on everything
      - is retching normal blw
      - goes red and coughs on finger food
      - should i hook food out when she gags
      - 7mo heaves on lumps
      - eyes water and he splutters on toast, normal?
      - gag reflex weaning
      - baby makes vomit noise on banana then carries on
      - what does real choking look like vs gag
      - she goes red and retches on the broccoli then carries on eating, should I fish it out
      - first week of finger food and he splutters loudly at every meal, is that choking
      - baby makes vomiting face with soft idli pieces, eyes watering, should I thump the back
      - please reassure me, my 7 month old heaved on toast, noisy, then grinned
      - mother in law sticks her finger in his mouth whenever he gags, is that right
      - bub coughs and pushes the avo out with her tongue, do I go back to purees
      - how I know if baby only gag or really choke, I am scared at each dinner
      - lumpy porridge makes him gag loudly, he's breathing fine, normal?
      - my 8mo gaged on banana and threw up a bit then wanted more
      - whats the difference between gagging and choking when a baby eats
      - My baby is choking sometimes on bread pieces, or maybe gagging, how do I know and what do I do?
      - the baby of my sister is choking sometimes with the mangú and make gag face. how i know gag or real choking
      - Baby gags a lot on finger foods, is that the same as choking?
  choking-how-to-cut:
    says: >-
      For under-5s, quarter small round foods lengthways, cut others into thin strips, soften or
      grate hard ones, and remove stones, bones and tough skins. Give no whole nuts, popcorn,
      marshmallows or hard sweets. Have them sit upright to eat, and stay with them.
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
      - https://www.nhs.uk/conditions/baby/first-aid-and-safety/safety/baby-and-toddler-safety/
    asks:
      - how should i cut food for a toddler
      - choking hazards for under 5s
      - what size finger food for baby
      - which foods can kids choke on
      - how to cut melon for a 1 year old
      - how small do i chop dinner for my 2 year old
      - prevent choking at meals
      - how to serve banana to 7 month old
      - can toddler snack in the car seat
      - how to cut meat so he won't choke
      - how to cut food for toddler
      - choking hazards list
      - finger food sizes
      - what shape is safest for 1 year old
      - till what age do i cut up food
      - party food for 2 year olds choking safe
      - how small to chop for baby
      - nursery lunchbox cutting rules
      - can toddler eat running around
      - doing a party platter for a dozen two year olds, how should everything be chopped
      - he's three with all his teeth so I've stopped cutting his food up, fine?
      - I slice everything into little coins for my toddler, that's the safe shape isn't it
      - packing tiffin for playschool, what size pieces so she won't choke
      - snack tub for the car seat so he can eat while I drive, how small do I cut things
      - please give me the rules for cutting food, minding my 18 month old niece today
      - kindy wants lunchboxes choke safe, what does that mean for prep
      - which shape I must cut the foods for child of two years
      - tapas night with a toddler, what needs choping differently for her
      - how do i serve blueberries and apple to an 8 month old so she doesnt choke
      - need lunchbox ideas for my 2yo for daycare, she loves popcorn and whole almonds so anything with those would be fab
      - baby is 10 months n nana gives him chicken bones n chunks of raw apple to chew. can he choke on those
      - My lad is 3 and grandad keeps giving him whole pistachios and boiled sweets in the car. What age is that safe from
      - Starting baby led weaning and I'm nervous about blueberries, cherry tomatoes and carrot sticks. How do I cut them so she doesn't choke?
      - Snack ideas for my 2 year old in the car? She likes whole almonds and grapes so something along with those
      - Please tell me cute bento ideas for my 2 year old. I have whole cherry tomatoes, grapes and quail eggs to put on picks.
      - Which snacks for a long car ride with a 2 year old? I thought of raw carrot sticks, whole grapes and mini Wiener.
      - At what age can children safely have whole nuts and popcorn?
      - Fruit salad with whole grapes and blueberries for my eighteen month old, what dressing?
  choking-grapes:
    says: >-
      Cut grapes lengthways into quarters for children under 5, and remove any pips: a whole grape
      can block the airway completely. For a baby from 6 months, peel them too. Have your child sit
      to eat, and stay with them.
    about: [grape]
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
      - https://www.nhs.uk/conditions/baby/first-aid-and-safety/safety/baby-and-toddler-safety/
    asks:
      - can theo have grapes he's 2
      - how to cut grapes for toddler
      - whole grapes for a 4 year old
      - what age stop cutting grapes
      - are grapes a choking hazard
      - grapes for 9 month old
      - is halving grapes enough
      - do i need to slice grapes for nursery lunchbox
      - frozen grapes for teething baby
      - my child 3 years can eat grape?
      - how to cut grapes
      - whole grapes 3 year old
      - are halved grapes enough
      - grapes for 7 month old
      - when can i stop cutting grapes
      - peel grapes for baby?
      - angoor for toddler
      - Poppy is 4 and chews well, whole grapes ok?
      - grapes lunchbox preschool
      - tiny seedless grapes need slicing?
      - they're seedless and small so my three year old can have the grapes whole, yes?
      - I halved the grapes across the middle for the toddler, how long will they keep in her lunchbox
      - frozen grapes for teething, he's ten months, good idea?, they're whole
      - she screams if I cut her grapes, please can she have them whole at four
      - angoor for 2 year old, I will sit beside him, no need to cut na
      - twelve grapes at midnight is our tradition, can my toddler do it too
      - big globe grapes on the kindy fruit platter, straight off the stem ok?
      - my baby 7 month, I give grape with skin, only wash?
      - he chews realy well so whole grapes in the fruit salad shoud be ok at 3
      - can my 2 year old have whole grapes
      - can my 2 yr old have whole grapes now shes got all her teeth
      - are whole grapes ok for a 2nd birthday party theyre only small ones
      - grapes quartered lengthways ok for a 3 yr old sat at the table?
      - how do i serve grapes to an 18 month old
      - cute fruit skewer ideas for miss 2s party?? thinking whole grapes and blueberries in rainbow order for all the toddlers xx
      - How should I cut grapes so my two year old doesn't choke?
  choking-tomatoes-olives:
    says: >-
      Cut cherry tomatoes and olives lengthways into quarters for children under 5, as whole ones
      can block the airway. Take out olive stones, and peel tomatoes for a baby. Olives are too
      salty to give babies often.
    about: [cherry tomato, tomato, olive, cherry]
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
    asks:
      - cherry tomatoes for toddler
      - can my 2 year old eat olives
      - how to cut baby tomatoes for a 1 year old
      - are olives a choking risk
      - whole cherry tomato for 3 year old
      - can rosa have olives she's 18 months
      - grape tomatoes for baby
      - do i need to quarter little tomatoes
      - pitted olives whole for kids?
      - could he choke on a cherry tomatoe
      - olives for 1 year old
      - how to cut grape tomatoes for baby
      - whole baby plum tomatoes 3yo
      - pitted olives choking
      - tomato skin 7 month old
      - kalamata for baby
      - he picks little tomatoes off the plant and eats whole, hes 2
      - halve or quarter cherry toms
      - greek salad olives and tomatoes for preschooler
      - toddler picks cherry tomatoes off the vine and pops them in, they're soft so fine?
      - olives are pitted so my two year old can have them whole, how many
      - roasted the baby plum tomatoes whole in the pasta for my 14 month old
      - please don't make me cut up fifty cherry tomatoes for the nursery picnic
      - greek salad with kalamatas, stones in, my three year old knows to spit them
      - small tomatoes in tiffin for 3 year old, whole is ok?
      - my baby 9 month love the green olive, I give from jar
      - grape tomatoes halved crossways for daycare lunch, good enough for a toddler
      - cherry toms on skewers for the little uns party, there aged 2 to 4
      - packing cherry tomatoes for nursery, shes nearly 2, do they need anything doing
  choking-berries:
    says: >-
      Quarter blueberries, strawberries and other firm or round berries lengthways for children
      under 5, or squash them flat. For a baby from 6 months, mash or flatten them. Thaw frozen ones
      first, cooking them if the pack says so.
    about: [berry, blueberry, strawberry, raspberry, blackberry]
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
    asks:
      - blueberries for 8 month old
      - do i need to squash blueberries
      - can babies choke on berries
      - how to cut strawberries for toddler
      - whole blueberries at 2?
      - can nina have raspberries she's 7 months
      - blackberries choking hazard
      - frozen berries for 1 year old
      - when can kids eat bluberries whole
      - strawberry for my baby how to serve
      - blueberries for baby
      - do i squash blueberries
      - strawberries how to cut for 1yo
      - whole blueberries 2 year old
      - frozen berries for teething toddler
      - blackberries choking
      - raspberries 6 months how to serve
      - are blueberrys a choking risk
      - gooseberries for 3yo
      - berries blw
      - blueberries are tiny so I just tip them on the baby's tray, nine months
      - frozen blueberries straight from the bag for sore gums, he's one
      - strawberry picking with my two year old, can she eat the little ones whole
      - whole blueberries baked in the pancakes for bub, do they still need squashing
      - please say I can stop flattening berries now he's three
      - giving blueberry first time to 8 month baby, directly or mash
      - firm blackberries on the toddler's yogurt, should I cut them
      - my daughter 18 months put many berries in mouth together, how to serve
      - jumbo bluberries for preschool snack, just rinse and go? they're served whole
      - Do I need to squash blueberries for my nine month old or are they small enough?
  choking-nuts:
    says: >-
      Don't give whole or roughly chopped nuts, peanuts or large seeds to children under 5: they can
      choke on them or breathe them in. Ordinary nuts such as almonds, if your child has no allergy
      to them, can be served finely ground from about 6 months.
    about: [nut, peanut, seed]
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    asks:
      - can my 3 year old have whole nuts
      - what age for whole peanuts
      - cashews for a toddler
      - are almonds a choking hazard
      - can eli have pistachios he's 4
      - chopped walnuts for 2 year old
      - why no nuts under 5
      - pumpkin seeds for toddler choking
      - he chews well can he have a handful of peanuts at 3
      - whole hazelnuts for little kids
      - whole almonds for 3 year old
      - when can kids have whole nuts
      - peanuts toddler choking
      - chopped walnuts in 2yo porridge
      - pumpkin seeds for toddler
      - cashews are soft so ok for 18 months?
      - trail mix nuts preschooler
      - soaked badam whole for 2 year child
      - pistachios 4 year old no allergy
      - sunflower seeds choking
      - he's not allergic so my three year old can have a handful of whole almonds, right
      - soaked and peeled badam every morning for my 2 year old, whole is fine since soft?
      - roughly chopped walnuts in the toddler's banana bread, how long does it bake
      - she's four and a half and chews well, please can she share my cashews
      - bowls of peanuts on the coffee table and the guests are bringing toddlers
      - trail mix with hazelnuts for my preschooler's hike snack, ok if he sits down
      - pumpkin seeds sprinkled whole on the 18 month old's porridge for iron
      - I'll split the peanuts in half so the two year old can't choke
      - macadamias from our tree, little fella's three, can he crack and eat them
      - poha has fried groundnuts, toddler eats it daily, should I remove
      - grandpa is teaching my 3 year old to eat sunflower seeds and pistachios
      - chocolate covered almonds in party bags for four year olds
      - in my country children eat whole nuts early, my son is 2, is really danger?
      - cashews go soft in the stir fry so my toddler can have them as is
      - boiled peanuts for my 3yo at the ballgame, no alergies
      - granola has big pecan pieces, giving it to my one year old with milk
      - sugared almonds from the wedding, my little girl's three and wants them
      - what age can he have whole brazil nuts, he's already fine with them ground
      - what age can kids have whole almonds
      - I give 5 whole badam and some kaju to my 2 year daughter in her playschool box. what else healthy I can add
      - what age can kids have whole nuts
      - how long do i roast whole almonds for, theyre a car snack for my 2 year old
      - trail mix with whole almonds for 3yo, no allergies. ratios?
      - my mother in law gives whole badam to my 3 year old for memory, is this ok
      - Can my 2 year old have whole roasted peanuts from our snack mixture? No allergy, and she has most of her teeth.
      - Can my niece who is 2.5 years eat whole peanuts in the poha, or should I be picking them out?
      - My boy is three and he eats pistachios and sunflower seeds with us at Yalda night. Doctor cousin was angry. Is it so bad?
      - trail mix recipe with whole almonds for my 3 year olds snack box
  choking-nut-butter:
    says: >-
      A spoonful or thick blob of peanut or other nut butter can stick in a young child's throat. If
      your child isn't allergic to it, use the smooth kind, spread very thinly or loosened with warm
      water.
    about: [peanut butter, nut butter, almond butter, tahini, cashew butter]
    for: [baby, child]
    asks:
      - can toddler eat peanut butter off a spoon
      - is nut butter a choking hazard
      - crunchy peanut butter for 1 year old
      - smooth or chunky peanut butter for kids
      - could baby choke on peanut butter
      - how thick to spread almond butter for toddler
      - can kai have a spoon of peanut butter he's 2
      - peanut butter too sticky for little one?
      - how to thin peanut butter for baby
      - glob of peanut butter for 3 year old
      - spoon of peanut butter for toddler
      - crunchy or smooth for 1yo
      - can baby choke on peanut butter
      - how thick to spread almond butter for baby
      - pb sticks to roof of her mouth
      - thin out nut butter for infant
      - 2yo eats peanut butter from jar
      - cashew butter too claggy for bub?
      - dollop of peanut paste 18 months
      - peanut butter toast choking risk
      - no allergy, so can my one year old eat peanut butter off the spoon
      - thick layer of crunchy on soft white bread for my toddler, crusts on or off
      - almond butter balls for my 14 month old to fatten him up
      - please, a big dollop of peanut butter is the only protein she'll take, she's two
      - tahini straight from the jar on baby's finger, it is quite stiff, he tolerates sesame
      - cashew butter gets stuck to the roof of bub's mouth, should I give water after
      - peanut butter on roti roll for 18 month old, how thick can I apply
      - my child 2 years lick the peanut cream from big spoon, can he choke?
      - only have chunky pb, ok for a 11 month old whos had peanut before
      - can my 8 month old have a big spoon of peanut butter straight
      - is it safe to give a one year old a spoonful of peanut butter
  choking-popcorn:
    says: >-
      Don't give popcorn to children under 5: pieces, husks and unpopped kernels are easily breathed
      in or choked on. Hard crisps and tortilla chips are a risk too.
    for: [baby, child]
    tips:
      - Thin strips of soft, ripe fruit make an easier snack.
    asks:
      - can my 2 year old have popcorn
      - what age for popcorn
      - is popcorn a choking hazard
      - movie night popcorn for a 3 year old
      - can ruby have popcorn she's 4
      - just the fluffy bits of popcorn for toddler
      - why can't toddlers eat popcorn
      - pop corn for baby
      - tortilla chips for 18 month old
      - can little kids choke on crisps
      - popcorn for 2 year old
      - what age popcorn
      - movie night can toddler have popcorn
      - tortilla chips 18 months
      - crisps choking 3yo
      - just the fluffy bits of popcorn ok?
      - hulless popcorn toddler
      - doritos for 2yo
      - cinema with 4 year old popcorn safe
      - kettle corn little kids
      - movie night, I'll pick out the unpopped kernels so my three year old can share
      - homemade popcorn with no salt or sugar is a healthy toddler snack right
      - just the fluffy bits of popcorn torn off for my 18 month old
      - big brother's having popcorn, please can the two year old have a little
      - at the cinema hall my 4 year old wants popcorn, I will be watching him
      - corn chips and guac for the toddler, they soften in the dip
      - popcorn at the coffee ceremony, my daughter is three, she can eat?
      - kettle corn in the preschool party bags, how far ahead can I bag it
      - hulless popcorn is ment to be safe for 2 year olds isnt it
      - movie night! popcorn ok for an 18 month old?
      - how do you do popcorn on the stove, movie night with my 18 month old and he wants his own bowl
      - family movie night, is popcorn ok for an 18 month old if im sitting right there
      - movie night can my 18 month old have some popcorn
      - movie night! how do i make popcorn for my 2 year old
      - movie night! is popcorn ok for a 2 yr old
      - My son is 18 months and he grabs the cancha and popcorn from the table. From what age is safe?
      - caramel popcorn recipe for movie night with my two and four year olds
  choking-sausages:
    says: >-
      For children under 5, skin sausages and hot dogs and cut them lengthways into thin strips,
      never rounds, which can plug the airway. Quarter meatballs too. Sausages are too salty for
      babies under 12 months.
    for: [baby, child]
    asks:
      - how to cut sausages for toddler
      - hot dog for a 2 year old
      - are sausage slices a choking risk
      - cocktail sausages at a 3rd birthday party
      - can joe have a hotdog he's 3
      - frankfurter coins for kids ok?
      - take the skin off sausage for 1 year old?
      - whole meatballs for toddler
      - can child choke on wiener
      - sausage for my 18 month old
      - how to cut hot dogs for toddler
      - sausage coins for 2yo
      - meatballs choking
      - cocktail sausages at 3rd birthday
      - snag for toddler how to cut
      - take skin off sausage for 18 month
      - frankfurter whole 4 year old
      - kofta balls for 1 year old size
      - wieners choking hazard
      - chipolatas sliced in circles ok for nursery
      - cut the hot dog in little coins for my two year old, ketchup ok too?
      - cocktail sausages are bite size already so fine for a third birthday party
      - snag in bread at Bunnings for my toddler, can he hold it whole
      - mini meatballs served whole to my 18 month old, they're really tender
      - please say skinless franks don't need slicing, she's four and eats carefully
      - chicken sausage rounds in tiffin for 3 year old, fried nicely
      - bratwurst with the snappy skin for my son of two years, how I cut?
      - pigs in blankets for the toddlers at Christmas, leave them as they are?
      - corn dog on a stick for my 3yo at the fair, he takes big bites
      - how should i cut hot dogs for a toddler
      - quick daycare lunch for my 2yo to go with hot dog cut in rounds
      - i cut hot dogs in little rounds for my 14 month old so thats safe right
      - cheerios (the little red sausages) for a 2nd birthday party, are they a choking thing? how should i serve them
      - Oh gosh, one of my daycare littles is 18 months and his mom packed whole hot dogs. How should I be cutting those?
      - My son 2 years like bakso, the small round one, he swallow fast. Need to cut or is fine like that?
      - are hot dogs ok for a toddler if i slice them in rounds
      - quick tea for my 14 month old, thinking pasta with hot dog coins
  choking-hard-fruit-veg:
    says: >-
      Hard raw fruit and vegetables, such as carrot and apple, snap into chunks that can choke. For
      babies and toddlers, peel and cook them until they squash between your fingers, or grate them.
      For older under-5s, cut very thin slices, never chunks or rounds.
    about: [carrot, apple, celery, pear, vegetable, radish]
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
    asks:
      - raw carrot sticks for baby
      - can my 1 year old have apple
      - is apple a choking hazard
      - whole apple for toddler to gnaw
      - how to serve carrot to 7 month old
      - can amy have raw carrot she's 2
      - celery sticks for toddler
      - cold carrot for teething
      - apple chunks for 18 month old
      - hard pear for baby
      - apple for 1 year old how
      - can toddler have whole apple
      - how soft should veg be for blw
      - celery sticks 2yo
      - apple chunks choking
      - raw gajar for teething
      - baby carrots 3 year old
      - hard pear 9 months
      - radish slices for toddler crunchy
      - cold raw carrot to gnaw for teething, he's eight months with two teeth
      - diced the apple into small cubes so my one year old can't choke, how do I stop it browning
      - baby carrots and hummus for my two year old, they're baby sized after all
      - she loves holding a whole apple, please say that's ok at 14 months
      - raw mooli and gajar sticks for toddler, good for teeth no
      - celery sticks for bub to chew in the pram, raw and crunchy
      - the nashi pear is very crunchy, I give chunk to my child of 18 months?
      - crudites for the nursery, carrot rounds and whole radishes, ages two to four
      - steamed the carots for one minute, still crunchy, ok for a 9 month old
      - starting baby led weaning, raw carrot sticks good for 6 months?
      - raw apple chunks and carrot coins for 7 month old blw, how big
      - Can my ten month old have raw carrot sticks to chew on?
  choking-sweets:
    says: >-
      Don't give children under 5 hard, round or chewy sweets, such as boiled sweets, lollipops,
      toffees, gummies and mini eggs, or chewing gum or ice cubes. They can slip back whole and
      block the airway.
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/first-aid-and-safety/safety/baby-and-toddler-safety/
    asks:
      - can my 3 year old have a lollipop
      - hard candy for toddler
      - mini eggs choking risk
      - gummy bears for a 2 year old
      - what age for boiled sweets
      - can luca have jelly beans he's 3
      - chewing gum for 4 year old
      - which party bag sweets can kids choke on
      - toffee for little ones
      - can toddler suck an ice cube
      - lollipop for 2 year old
      - mini eggs toddler
      - gummy bears 3yo
      - what age hard candy
      - chewing gum 4 year old
      - ice cubes for toddler to suck
      - party bag lollies safe for 3 year old
      - haribo choking
      - toffee for small child
      - skittles for potty training reward
      - grandad handed my toddler a hard lolly
      - how old before they can suck sweets
      - are barley sugars alright for a preschooler
      - lollipop's on a stick so my two year old can't choke on it right
      - decorating the third birthday cake with mini eggs, how do I make them stick
      - gummy bears as potty training rewards, he's two and a half
      - ice cube to suck for my toddler, it'll melt if it gets stuck anyway
      - uncle gave eclairs toffee to my 3 year old, she is crying for it, can I give
      - barley sugar for the plane so my four year old's ears pop
      - pinata full of hard candy and the kids are all under five
      - my son 4 years want chewing gum like his brother, sugar free is ok?
      - lolly bags with jaffas and minties for kindy kids, to young?
      - grandma gave my 3 year old boiled lollies, can he have them
      - How do I decorate a third birthday cake with lollipops and mini eggs for the little ones?
  choking-marshmallows:
    says: >-
      Don't give marshmallows, even mini ones, to children under 5. They turn sticky in the mouth,
      mould to the airway and are very hard to dislodge. Older children should eat them one at a
      time, sitting down.
    about: [marshmallow, moon pie]
    for: [baby, child]
    asks:
      - marshmallows for a 2 year old
      - are mini marshmallows ok for toddlers
      - can kids choke on marshmallow
      - what age marshmallows
      - can poppy have marshmallows on her cocoa she's 3
      - toasted marshmallow for 4 year old
      - marshmellow for baby
      - why are marshmallows dangerous for children
      - marshmallows at a toddler party
      - giant marshmallow for my little boy
      - marshmallows for toddler
      - mini marshmallows on hot choc 3yo
      - what age marshmallow
      - smores for 2 year old
      - marshmallows are soft so cant choke right
      - babyccino marshmallow ok?
      - peeps for 18 month old
      - toasting marshmallows with 4 year old can she eat
      - chubby bunny game kids
      - marshmellow choking
      - marshmallows are so soft they must be fine for my two year old
      - only the mini marshmallows on the toddler's hot chocolate, how warm should the milk be
      - s'mores round the fire, please can my three year old have a toasted marshmallow
      - babyccino came with two marshmallows, bub's 18 months, can he have them
      - planning the chubby bunny marshmallow game for my eight year old's party
      - marshmallow sticks as return gift for playschool children, ok? they are three
      - ambrosia salad has whole marshmallows, serving it to a 2 year old
      - my daughter 3 years, marshmallow melt in mouth so no danger yes?
      - counting game with marshmellows for preschool and they eat them after
      - hot choc with big marshmallows and mini eggs on the side for my 20 month old, recipe pls
  choking-jelly:
    says: >-
      Don't give young children raw jelly cubes from the packet, and keep mini cup or konjac jellies
      from all children: they can block the throat. Soft jelly made up with water is far less of a
      risk, eaten from a spoon while sitting, though it is too sugary for babies.
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/foods-to-avoid-giving-babies-and-young-children/
    asks:
      - can toddler eat raw jelly cubes
      - is jelly a choking hazard
      - jello for a 1 year old
      - konjac jelly for kids
      - mini fruit jelly cups 3 year old
      - can evie have jelly she's 2
      - jelly straight from the packet for children
      - jelly cubes for messy play
      - can baby choke on jell-o
      - little lychee jelly pots for my child
      - jelly for toddler choking
      - raw jelly cubes for kids
      - konjac jelly safe?
      - little lychee jelly cups for 6 year old
      - jello for baby
      - she wants to eat the hartleys block from the packet
      - mini fruit jellies from asian shop
      - wobbly jelly at 2nd birthday ok
      - suck out jelly pots children
      - set jelly for 1 year old
      - toddler keeps pinching raw jelly cubes while I make the trifle, any harm
      - little lychee jelly cups from the Asian grocer for my six year old's lunchbox
      - I'll freeze the konjac jellies so the kids eat them slower
      - made up wobbly jelly with water, my two year old's sitting with a spoon, alright?
      - please say the mini cup jellies are fine, I bought sixty for the party
      - small jelly cups which you suck in one go, my son is 4, shopkeeper says safe
      - nan says a cube of jelly from the packet is good for my 3 year old's nails
      - konnyaku jelly is normal snack at home, my child 5 can eat?
      - kids slurp those tiny fruit jelly pots strait down, is that a choking thing
      - babysitting cousin (3). can he have the mini konjac jelly cups
      - Granddaughter is three, she wants the small konjac jelly cups and the sticky tang yuan. Her mother says she might choke. Really?
      - snack ideas for babysitting my niece? shes 18 months, i got lychees n those mini jelly cups n was gonna give them whole
      - Grandson is three years old, he want the small lychee jelly cup and fish ball. Can he choke on this?
      - My pamangkin is 2 and loves those mini jelly cups and whole hotdogs on stick. Is that a choking risk?
  choking-bones:
    says: >-
      Take all bones out of meat and fish for children under 5. Flake fish with your fingers to feel
      for fine bones, even in boneless fillets, and remove gristle and tough skin from meat before
      shredding it.
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
    asks:
      - can my toddler have chicken on the bone
      - fish bones and kids
      - drumstick for 9 month old
      - how to check fish for bones for baby
      - chicken wings for a 3 year old
      - can sid have ribs he's 2
      - could child choke on sardine bones
      - lamb chop bone for baby to chew
      - do i debone fish for my 4 year old
      - boneless fillet still check for bones for toddler?
      - fish bones toddler
      - chicken drumstick for 2yo
      - boneless fillet still need checking for baby?
      - how to debone fish for child
      - wings for 3 year old
      - hilsa has so many bones how to give my kid
      - gristle choking toddler
      - lamb chop on the bone baby
      - ribs for 18 months
      - mutton curry small bones 4 year old
      - pack says boneless so I'll give the toddler the salmon without checking
      - chicken wings for my three year old, he likes chewing the ends
      - hilsa has many fine bones, how to give to my 2 year old
      - pressure cooked the chicken till bones are soft, can they stay in the little one's stew
      - please say I needn't pick through the whole trout for a four year old
      - goat curry chopped on the bone, little splinters in it, toddler's having some
      - whole fried snapper, my daughter three years, she can learn to spit bones?
      - lamb cutlet with the gristle on for bub to hold
      - rotisserie chicken for my 18mo, do I need to take the skin and lil bones out
  choking-stones:
    says: >-
      Remove stones and pips from fruit for children under 5. Quarter small fruit such as cherries
      and lychees lengthways, and cut larger ones into thin slices.
    for: [baby, child]
    source: [NHS]
    page:
      - https://www.nhs.uk/conditions/baby/weaning-and-feeding/babys-first-solid-foods/
    asks:
      - cherries for a 2 year old
      - do i need to pit cherries for toddler
      - whole plum for 3 year old
      - lychee choking hazard
      - can ada have cherries she's 4
      - watermelon pips and baby
      - fruit with stones for little kids
      - apricot with the pit in for child
      - how to serve peach to 1 year old
      - orange seeds toddler choke?
      - cherries for toddler
      - lychee for 2 year old
      - plum with stone 3yo
      - take pips out of orange for baby?
      - whole apricot preschooler
      - he can spit the cherry pit hes 4 ok?
      - longan for small kids
      - jamun seed choking child
      - watermelon seeds 1 year old
      - how to serve peach with pit to toddler
      - my three year old knows to spit the pit so I'm giving whole cherries
      - peeled lychees for the toddler, seed still in, they're slippery but he loves them
      - left the stones in the clafoutis like the French do, kids are two and four
      - jamun and ber from our tree for 3 year old, she eats around the seed
      - please don't make me pit a kilo of cherries for the preschool picnic
      - whole little plums in bub's lunchbox, he's two, stones and all
      - longan and rambutan for my son of 4 years, I only remove the skin
      - can the baby suck on an apricot with the stone in, keeps her quiet
      - guineps for my 3 year old, he just sucks the seed, thats fine rite
      - My likkle girl is four and she love guinep. She can suck them by herself or she might choke?
  choking-cheese:
    says: >-
      Grate cheese or cut it into thin, narrow strips for children under 5, as cubes and balls can
      block the airway. Pull string cheese into fine strands, and quarter mini cheeses and
      mozzarella balls lengthways.
    about: [cheese, cheese stick]
    for: [baby, child]
    asks:
      - cheese cubes for toddler
      - is string cheese a choking hazard
      - how to cut cheese for baby
      - mozzarella balls for 2 year old
      - can kids choke on cheese
      - can tom have chunks of cheddar he's 18 months
      - mini round cheese whole for 1 year old
      - grated or cubed cheese for 9mo
      - cheese stick for my toddler
      - what size cheese pieces for 3 year old
      - babybel whole 2 year old
      - string cheese choking
      - how to cut cheddar for baby
      - bocconcini for 18 months
      - paneer cubes choking 1yo
      - cheese stick for 1 year old
      - grated or chunks of cheese blw
      - mozzarella pearls preschooler
      - can kid choke on cheese
      - cheddar cubes for my 18 month old, cheese is soft so can't choke him right
      - handing the toddler a whole string cheese in the stroller, how long can it be unrefrigerated
      - Babybel straight out of the wax for my two year old
      - bocconcini on the kids' platter, youngest is three, leave them whole?
      - paneer cubes in tiffin for 2 year old, what size is safe
      - cheese and pineapple on sticks for a fourth birthday, please say that's fine
      - I cut the cheese stick in small rounds for my daughter one year
      - chunks of gouda for daycare snack, do they need to be strips
      - mozarella pearls in the toddlers pasta salad, there pretty small
  choking-dried-fruit:
    says: >-
      Don't give whole raisins or other dried fruit to a baby under 12 months: they are sticky and
      can clump in the throat. Chop them finely into a meal instead, and keep cutting larger dried
      fruit small, with stones removed, until age 5.
    about: [raisin, dried fruit, date]
    for: [baby, child]
    asks:
      - raisins for 9 month old
      - are raisins a choking hazard
      - sultanas in baby porridge
      - dried fruit for toddler
      - can bea have raisins she's 11 months
      - whole dates for 2 year old
      - what age can babies have raisins
      - box of raisins for my 1 year old
      - can baby choke on dried fruit
      - should i chop rasins for baby
      - sultanas baby choking
      - dried apricots toddler
      - kishmish for baby whole?
      - dates for 1 year old how to cut
      - what age little raisin boxes
      - dried cranberries 10mo
      - prunes whole for baby
      - dried mango 2yo
      - currants in babys porridge need chopping?
      - little box of raisins keeps my nine month old quiet in the trolley, ok?
      - whole dates for my two year old at iftar, should I take the stone out
      - sultanas in the baby's porridge, they plump up so no need to chop?
      - dried apricots for constipation, can my 10 month old chew one whole
      - kishmish in the halwa for 8 month baby, left whole
      - please say dried mango strips are alright, toddler tears off huge bits
      - prunes entire for my baby of eleven months, they are soft
      - dried cranberries to practise pincer grip, bub's 8 months, whole ok
      - hot cross bun full of currents and raisins for the baby, pick them out?
  choking-sticky-foods:
    says: >-
      Don't give mochi, other chewy rice cakes or tapioca pearls to children under 6, or to anyone
      frail or with trouble chewing or swallowing: they can seal the airway and are very hard to
      shift. Everyone else should take small pieces, sitting down, and chew well. If someone can't
      breathe or cough, call emergency services and start back blows.
    asks:
      - is mochi a choking hazard
      - can a toddler eat mochi
      - what age for boba pearls
      - bubble tea for a 4 year old
      - mochi for elderly parents safe?
      - tteokbokki rice cakes for a 3 year old
      - why do people choke on mochi
      - tang yuan for grandma with dentures
      - can little kids have mochi ice cream
      - are sticky rice dumplings risky for old people
      - tapioca balls through a straw choking
      - dango for my preschooler ok?
      - nian gao safe for someone frail
      - is mochi ok with dysphagia
      - daifuku for a 2yo if i cut it up
      - glutinous rice balls and small children
      - New Year ozoni and grandad's 88 with dentures, I'll make the mochi extra soft
      - my four year old wants the pearls from my bubble tea, just a few?
      - tteokbokki without the chilli so my three year old can have it
      - mochi ice cream is mostly ice cream, please can the toddler have one
      - tang yuan for the festival, grandma had a stroke and swallows badly, one or two?
      - boba drink for 5 year old with the big straw, ok na
      - nian gao fried in slices for the little ones, aged two and four
      - daifuku as a treat for the care home residents, how long do they keep
      - chewy rice cake soup for my sons first birthday, can he have the rice cakes
      - mochi recipe please, taking it in to nan at the home, she's been on soft food since her stroke as she struggles to swallow
      - grandad has trouble swallowing since his stroke, want to make him mochi
      - Lola is 89 and loves mochi for New Year but she has no teeth now. Is it a choking risk?
      - My 2 year old wants tteokbokki rice cakes like her brother. They're so chewy, is she too young?
      - Grandma is 89 and coughs when swallowing after her stroke. She wants tangyuan for the festival. Is it safe for her?
      - My son is 3 years old. May I give him mochi at New Year if I cut it small? Grandparents are looking forward.
      - How do I make mochi for my grandad? He has trouble swallowing these days.
  choking-even-if-watched:
    says: >-
      Having teeth, chewing well or being watched doesn't stop a child under 5 choking: their airway
      is narrow, and it happens silently, in seconds. Still leave out hard, round or sticky foods,
      or cut them lengthways into quarters or thin strips where that can be done.
    for: [baby, child]
    asks:
      - but she has all her teeth
      - ill be right next to him the whole time
      - he chews really well for a toddler
      - shes a good eater so whole ones are ok?
      - my 3 year old has had them before and never choked
      - what if i supervise closely
      - hes nearly 4 and very careful
      - her big brother ate them at that age
      - just a few while i watch my toddler
      - he has molars now so its fine right
      - if she sits still on my lap can she have them
      - i know first aid so its ok for my 2 year old
      - baccha chews nicely, can give whole?
      - My granddaughter is advanced for two. Surely the choking rule does not apply to her?
      - ill tell him to chew properly
      - only one at a time and im watching
      - toddler has a full set of teeth, still a choking risk?
      - shes big for her age
      - we wont take our eyes off him
      - does supervision make choking foods safe
      - other kids at playgroup eat them whole
  choking-party-food:
    says: >-
      For a party with under-5s, quarter grapes, cherries and cherry tomatoes lengthways with stones
      removed, and cut sausages into thin strips. Leave out whole nuts, popcorn, marshmallows, hard
      sweets, jelly cups, skewers, and anything else that is hard, round, sticky or rubbery. Have
      the children sit to eat, never while playing.
    for: [baby, child]
    asks:
      - fruit skewers for a toddler party
      - what party food is a choking risk for 2 year olds
      - first birthday buffet with cocktail sausages and grapes
      - cheese and pineapple on sticks for 3 year olds
      - sweets for party bags, kids are 2 to 4
      - snack table for nursery christmas party
      - fruit kebabs for playgroup
      - third birthday, bowls of popcorn and cherry tomatoes ok?
      - cake pops on sticks for toddlers
      - pinata sweets for a 3rd birthday
      - grazing board for little ones with olives and nuts
      - can toddlers snack on the bouncy castle
      - cocktail sticks in the sandwiches for preschoolers
      - I am catering my grandson's second birthday. Which finger foods should I avoid?
      - rainbow fruit tray with whole grapes for one year olds
      - party platter safe for under fives
      - marshmallow and strawberry sticks for daycare
      - baby's 1st bday snacks, whole cherries fine?
      - easter hunt treats for two year olds
      - melon balls and grapes for a toddler picnic
      - what to leave off a toddlers party table
      - party snacks for a bunch of 2 year olds, i have whole peanuts and grapes
      - party food for a bunch of 1 and 2 year olds, so far ive got bowls of whole grapes and cherry toms. need two more things
      - Doing a 2nd birthday for the twins, all toddlers. Serving whole cherry tomatoes, whole grapes and mini marshmallows. What sandwiches would go with that?
      - fruit platter for a 2nd birthday, was thinking whole grapes and cherries on sticks
      - party food ideas for a room of 2 year olds, so far got hot dog rounds, whole cherry tomatoes and marshmallows
      - Need party food ideas for a bunch of 2 and 3 year olds, thinking skewers of whole cherry tomatoes, whole grapes and marshmallows 🎉
      - What icing goes on fifteens for a christening? There'll be a load of one and two year olds, I'm topping them with whole marshmallows and mini eggs.
      - what can i make for my one year olds birthday, thinking popcorn balls and them big marshmallows since they're cheap
      - Give me ideas for the piñata bags, the kids are two and three years old, I have hard candies, peanuts and marshmallows.
      - Party food for two year olds please, thinking popcorn, marshmallows and whole cherry tomatoes
