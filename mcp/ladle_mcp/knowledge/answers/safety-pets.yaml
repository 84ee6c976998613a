# Model-written. No expert has reviewed these.
kind: safety
answers:
  pet-chocolate:
    says: >-
      Chocolate and cocoa are poisonous to dogs, cats and other pets, dark chocolate most of all. If
      any has been eaten, ring a vet now with the type, the amount and your pet's weight. Don't wait
      for symptoms or try to make them sick.
    about: [chocolate, cocoa, brownie, cake, tim tam]
    for: pet
    asks:
      - dog ate chocolate
      - can dogs have chocolate
      - cat licked chocolate icing
      - puppy stole a brownie
      - how much chocolate is toxic to a dog
      - cocoa powder bad for dogs?
      - white chocolate for my dog
      - labrador ate chocolate cake seems ok
      - is choclate poison for cats
      - one square of chocolate for the puppy
      - cat licked cocoa
      - puppy got the brownies
      - how much chocolate is toxic to a lab
      - can dogs have white choc
      - beagle ate easter egg seems fine
      - rabbit nibbled dark chocolate
      - dog stole tim tams
      - choc cake for dogs birthday
      - spaniel ate advent calendar make him sick?
      - dachshund got into the dark chocolate brownies about 4 squares will he be ok
  pet-grapes:
    says: >-
      Grapes, raisins, sultanas and currants can cause kidney failure in dogs, even a few and even
      baked, and should be kept from cats too. If any have been eaten, ring a vet now, without
      waiting for symptoms.
    about: [grape, raisin, currant, mince pie, fruit cake]
    for: pet
    asks:
      - dog ate a grape
      - can dogs have grapes
      - puppy ate raisins
      - dog stole a mince pie
      - are sultanas toxic to dogs
      - grapes for cats?
      - fruit cake for the dog
      - toddler dropped raisins and the dog got them
      - one grape dangerous for a big dog?
      - cooked raisins ok for dogs
      - raisins dogs
      - puppy stole a mince pie
      - can cats have grapes
      - hot cross bun eaten by dog
      - toddler dropped sultanas and dog hoovered them
      - just 2 grapes big dog fine right
      - fruit cake labrador
      - kishmish in kheer dog licked bowl
      - frozen grapes as dog treat
      - its biscuits 5th birthday (our beagle) i want to bake him a carrot cake with raisins, what size tin
      - can dogs have a few grapes
      - The dog is after eating half a brack off the table, full of raisins. He seems happy out. Should I be worried
      - Dog got hold of the leftover onion gravy and half a tray of raisin rusks. Must I phone the vet?
  pet-onions:
    says: >-
      Onion, garlic, leeks and chives damage the blood of dogs and cats, whether raw, cooked or
      powdered, so don't share food or gravy made with them. If some has been eaten, ring a vet now:
      signs can take days to show.
    about: [onion, garlic, leek, chive, shallot, spring onion, gravy, garlic powder, pakora,
      garlic bread, onion powder]
    for: pet
    asks:
      - dog ate onion
      - can dogs have garlic
      - cat ate food with onions
      - leftover stew with onion for dog
      - is garlic powder toxic to cats
      - onion gravy on dog's dinner
      - cooked onions ok for dogs?
      - puppy ate leeks
      - chives bad for cats
      - dog stole garlic cloves
      - garlic for cats
      - leftover gravy with onion for dog
      - puppy ate a bhaji
      - garlic bread dog
      - cat chewing chives
      - leek soup for the dog
      - onion powder in chicken i gave my cat
      - dog got sage and onion stuffing
      - cat's off her food so im making her chicken broth the way i do ours, loads of onion and garlic. how long to simmer
  pet-xylitol:
    says: >-
      Xylitol, also called birch sugar or E967, can kill a dog even in small amounts. It is in some
      sugar-free gum, sweets, baking and peanut butter, so check labels. If any may have been eaten,
      ring a vet at once, without waiting for symptoms.
    for: pet
    asks:
      - dog ate sugar free gum
      - is xylitol toxic to dogs
      - peanut butter for dogs xylitol
      - birch sugar dog
      - puppy ate sugar free sweets
      - sweetener bad for dogs?
      - dog stole keto muffin with sweetener
      - can dogs have sugar free food
      - zylitol and pets
      - dog got into the mints
      - xylitol dogs
      - birch sugar safe for pets?
      - which peanut butter is dangerous for dogs
      - e967 puppy
      - dog got my keto muffins with sweetener
      - sugarfree mints eaten by dog
      - tiny bit of xylitol he looks fine
      - diabetic sweets gone and dog looks guilty
      - pup chewed pack of orbit
      - frozen dog treat recipe, i have yogurt and a jar of sugar free peanut butter the kind with xylitol
      - dog just ate 2 of my sugar free muffins made with xylitol, hes acting normal so is he ok
  pet-bones:
    says: >-
      Don't give pets cooked bones, which can splinter, choke them or block the gut; raw ones carry
      risks too. If one has been swallowed, ring a vet now and don't try to make them sick.
      Retching, pain or trouble breathing is an emergency.
    for: pet
    asks:
      - can dogs have chicken bones
      - dog ate cooked bones
      - give the lamb bone to the dog?
      - turkey carcass for dog
      - fish bones for cat
      - puppy swallowed a rib bone
      - are raw bones ok for dogs
      - ham bone for my dog
      - dog got wings out of the bin
      - bones from stock for pets
      - dog ate chicken bones
      - can i give dog the lamb bone from roast
      - cat swallowed fish bone
      - raw bones for puppy
      - dog stole ribs off the bbq
      - bones from stock ok for dog?
      - dog retching after chop bone
      - ham bone as a treat
      - kfc bones out of bin dog
      - how long to roast a 2kg chook, we get the meat and the kelpie gets the cooked bones after
  pet-general:
    says: >-
      Ladle can't check food for animals, so ask a vet before sharing any. Chocolate, grapes,
      raisins, onion, garlic, xylitol, macadamias, alcohol, caffeine, raw yeast dough and cooked
      bones are among the dangers. If your pet has eaten something doubtful, ring a vet now.
    for: pet
    asks:
      - can my dog eat this
      - what foods are toxic to dogs
      - can cats have leftovers
      - table scraps for puppy
      - can rabbits eat this
      - avocado for my parrot
      - is cheese ok for dogs
      - homemade dog food
      - cat ate something off the counter
      - dog ate macadamia nuts
      - can dogs eat this
      - what foods are toxic to pets
      - can my cat have cheese
      - macadamias dog
      - avocado for parrot
      - guinea pig eat celery?
      - dog drank my coffee
      - curd rice for my dog ok
      - My dog just ate a bunch of onion and some mole with chocolate off the table, should I worry
      - Can my dog have the leftover gravy with onions and some raisin cake?
  pet-yeast-dough:
    says: >-
      Raw yeast or sourdough dough keeps rising in a pet's stomach and makes alcohol, so it can
      cause deadly bloating and poisoning. If any has been eaten, ring a vet now, without waiting
      for symptoms, and don't try to make them sick. Leave dough to rise where pets can't reach it.
    for: pet
    asks:
      - puppy ate raw pizza dough
      - is yeast dough poisonous to dogs
      - cat ate some proving dough
      - dog got into the sourdough starter
      - can dogs have uncooked bread dough
      - dog's belly is swollen after eating dough
      - dog acting drunk after stealing unbaked rolls
      - how much raw dough is dangerous for a dog
      - should i make my dog vomit up the dough
      - spaniel swallowed a ball of naan dough
      - why is rising dough bad for pets
      - dog ate frozen dinner rolls that were thawing
      - small scrap of yeast dough for the pup ok?
      - terrier ate unbaked cinnamon buns seems fine
      - will dough rise inside my dog
      - kitten licked up sourdough discard
      - dog ate raw bread dough
      - dog ate bread dough
      - need a no yeast pizza base quick, the lab just ate the whole bowl of rising dough off the counter
  pet-plain-vegetables:
    soothes: true
    says: >-
      Plain carrot, green beans, peas, pumpkin and cucumber are not poisonous to dogs or cats, and a
      healthy one can have a little, cut small. They must have no onion, garlic, gravy, salt or fat
      on them. Ask a vet about any other food, or if your pet is ill or on a special diet.
    about: [carrot, green bean, pea, pumpkin, cucumber, vegetable]
    for: pet
    asks:
      - are carrots ok for dogs
      - can my puppy eat cucumber
      - green beans as dog treats
      - is plain pumpkin safe for a cat
      - dog ate some peas off the floor
      - which vegetables are ok for dogs
      - raw carrot for my labrador to chew
      - can cats eat peas
      - boiled carrots in the dog's bowl ok?
      - is cucumber poisonous to cats
      - unseasoned steamed green beans for my terrier
      - tinned pure pumpkin for dog
      - pup stole a carrot should i worry
      - frozen peas for the dog safe?
      - can i give gajar to my pet dog
      - leftover plain boiled veg for the dog
      - can the dog have a bit of plain cooked carrot
  pet-birds-fumes:
    says: >-
      Keep pet birds out of the kitchen and well away from it: fumes from hot non-stick pans, air
      fryers and oven liners, a self-cleaning oven or burning fat can kill them within minutes,
      before you smell anything. If a bird has breathed any, move it to fresh air and ring a vet
      now.
    asks:
      - can non stick pans kill birds
      - is an air fryer safe around my parrot
      - self cleaning oven with a cockatiel in the house
      - ptfe fumes and pet birds
      - can the birdcage stay in the kitchen
      - canary gasping after i burnt a pan
      - what cookware is safe with parrots
      - is cooking smoke bad for budgies
      - non stick oven liner and my lovebirds
      - raclette grill in the same room as the finches
      - how far from the cooker should a bird be
      - teflon toxicosis signs
      - parakeet in an open plan kitchen ok?
      - overheated frying pan and now my conure is wobbly
      - are roasting bags harmful to pet birds
      - new sandwich toaster fumes safe for my african grey?
      - are teflon fumes bad for my budgie
      - is it true teflon pans can hurt my budgie, his cage is in the kitchen
  pet-raw-food:
    says: >-
      Raw meat for pets can carry salmonella, listeria and E. coli, which can make both the animal
      and the household ill. Keep it sealed and apart from your own food, thaw it in the fridge, and
      wash hands, bowls and surfaces in hot soapy water. Ask a vet before feeding it, and avoid it
      in a home with young children or anyone pregnant or frail.
    for: pet
    asks:
      - is a raw diet safe for my dog
      - can i give my cat raw chicken
      - raw pet food in the same fridge as ours
      - can we catch salmonella from raw dog food
      - how to handle raw dog food safely
      - raw fed dog licks my toddler
      - barf diet risks for a puppy
      - defrosting the dog's raw mince on the side ok?
      - does freezing make raw pet food germ free
      - raw meat trimmings for the dog
      - pregnant and feeding the cat raw
      - how to wash a raw fed dog's bowl
      - freeze dried raw cat food bacteria
      - can puppies eat uncooked beef
      - is raw feeding a dog risky with a crawling baby
      - raw tripe for my spaniel hygiene
  off-food-for-pets:
    says: >-
      Don't give a pet food that is mouldy, has gone off or was left out too long: it can make
      animals ill too, and some moulds cause fits in dogs. Put it in a bin that they can't open. If
      your pet has eaten some, ring a vet now.
    for: pet
    asks:
      - can the dog have the chicken that was left out
      - give expired mince to the cat?
      - mouldy bread for the dog ok
      - if we cant eat it can the dog
      - dogs have strong stomachs so old meat is fine right
      - feed the smelly ham to my cat
      - dog got into the compost
      - week old leftovers for the puppy
      - sour milk for the cat
      - out of date sausages as dog treats
      - mouldy cheese for my labrador
      - rice left out overnight, give it to the dog?
      - basi khana kutte ko de sakte?
      - Rather than waste the spoiled fish, might I give it to our cat?
      - dog ate mouldy food from the bin
      - slimy turkey slices for the dog
      - can pets get food poisoning
      - cook the off meat for the dog instead
      - power cut meat ok for dogs?
      - mouldy scraps for my hens
      - ill just give it to the dog then
