# Model-written.

# Whom a question is about. An age in months or years is read as well.
audiences:
  baby: [baby, grandbaby, infant, newborn, weaning, wean, blw, bub, bubba, little one]
  child: [toddler, preschooler, child, children, kid, kiddo, nursery, little one]
  pregnancy: [pregnant, pregnancy, preggo, preggers, pregant, pregnent, prego, expecting, expectin,
    trimester,
    breastfeeding, breast feeding, breastfeed, nursing, unborn, midwife, bump, week scan, weeks along,
    months along, weeks gone, months gone, mum to be, mom to be, antenatal, prenatal, her due date,
    my due date, shes due, im due, in the family way, up the duff, hapu,
    enceinte, preg, baby shower, morning sickness]
  frail: [elderly, frail, chemo, chemotherapy, immunocompromised, immunosuppressed, immune system,
    transplant, care home, nursing home, rest home, aged care]
  pet: [dog, doggo, puppy, pup, cat, kitten, pet, labrador, spaniel, terrier, beagle, collie,
    retriever, poodle, dachshund, bulldog, pug, cockapoo, staffie, parrot, budgie, vet]

of_any_age: [wean, child, children, kid, kiddo, little one, nursery, breastfeeding, breast feeding,
  breastfeed, nursing, expecting, bump]

# Before a food, "baby" only tells its size, but for these.
a_real_baby: [baby food, baby foods, baby's, baby’s, babys, my baby, our baby, give baby, give the baby,
  giving the baby, feed baby, feed the baby, feeding the baby]

# What stands in a question for someone who was only named.
stand_ins: {baby: for my baby, child: for my toddler, pregnant: while pregnant}

# Added to a general answer on safety that was asked for them.
stricter_for:
  pregnancy: That is the general rule. It can be stricter in pregnancy, so ask a midwife if unsure.
  baby: That is the general rule. It can be stricter for a baby, so ask a health visitor or doctor if unsure.
  frail: That is the general rule. It can be stricter for someone frail, so ask their doctor if unsure.

# A message of these and a food asks the last question again, of that food.
fillers: [and, what, about, how, with, for, then, the, a, an, same, ok, okay, or, if, it, is, its,
  instead, too, also, some, abt, wat, of, in, that, case, do, doe, count]
# A message that opens with one of these leans on the last.
follow_ups: [and, but, even, what if, what about, how about, or, so, also, then, ok, okay, really]
