# Spice and herb blends. Model-written.
aisle: spices
foods:
  seasoning: {also: [seasoning mix, seasoning blend, seasoning powder, spice mix, spice blend, spice mixture, spice rub, rub, dry rub, masala], may_have: [herb, spice, garlic, onion, chilli, sesame, flour, soybean, milk powder], vague: true}
  curry powder: {also: [madras curry powder, vadouvan, curry spice], is: seasoning, has: [turmeric, cumin, coriander seed], may_have: [chilli, fenugreek], may: [mustard, celery, wheat, gluten], photo: true}
  garam masala: {is: seasoning, has: [cumin, cinnamon, cardamom, clove, black pepper]}
  chaat masala: {also: [chat masala], is: seasoning, has: [cumin, amchur], may_have: [asafoetida]}
  tandoori masala: {also: [tandoori spice, tandoori seasoning, tandoori powder, tikka masala powder, biryani masala, chana masala powder, pav bhaji masala, goda masala, meat masala], is: seasoning, has: [cumin, chilli], may: [mustard]}
  sambar powder: {also: [sambar masala, rasam powder, sambhar powder], is: seasoning, has: [chilli, lentil], may_have: [asafoetida], may: [mustard]}
  panch phoron: {also: [panch phoran, panch puran, futana], is: seasoning, has: [mustard seed, cumin, fenugreek, fennel seed], may: [celery]}
  chai spice: {also: [chai masala, tea masala], is: seasoning, has: [cardamom, cinnamon, ginger]}
  five-spice: {also: [five-spice powder, chinese five-spice, 5-spice, chinese 5-spice], is: seasoning, has: [star anise, cinnamon, clove, fennel seed]}
  shichimi togarashi: {also: [shichimi, togarashi, nanami togarashi, japanese seven spice], is: seasoning, has: [chilli, sesame, nori]}
  furikake: {is: seasoning, has: [sesame, nori, bonito flake], may: [soy, wheat, gluten, egg, milk]}
  gomasio: {also: [gomashio, sesame salt], is: seasoning, has: [sesame]}
  za'atar: {also: [zatar, zahtar], is: seasoning, has: [sesame, thyme, sumac], may: [wheat, gluten]}
  dukkah: {also: [dukka, duqqa], is: seasoning, has: [hazelnut, sesame, cumin], may_have: [nut]}
  ras el hanout: {is: seasoning, has: [cumin, cinnamon, coriander seed]}
  baharat: {also: [seven spice, 7 spice, advieh, hawaij, shawarma spice, shawarma seasoning, khmeli suneli, tabil, gyro spice, gyro seasoning], is: seasoning, has: [black pepper, cumin]}
  berbere: {also: [berberei, mitmita, mekelesha], is: seasoning, has: [chilli]}
  suya spice: {also: [yaji, suya pepper, suya seasoning, tankora, suya], is: seasoning, has: [peanut, chilli]}
  pepper soup spice: {also: [banga spice, mbongo, mbongo spice], is: seasoning, has: [calabash nutmeg]}
  mixed spice: {also: [pumpkin pie spice, pumpkin spice, apple pie spice, mulling spice, gingerbread spice, speculaas spice, quatre epices], is: seasoning, has: [cinnamon, clove]}
  pickling spice: {is: seasoning, has: [mustard seed, coriander seed]}
  mixed herb: {also: [italian seasoning, italian herb, herbes de provence, herb de provence, fines herbes, provencal herb, greek seasoning, ghormeh sabzi], is: seasoning, may_have: [herb]}
  poultry seasoning: {is: seasoning, has: [sage, thyme], may: [celery]}
  chicken seasoning: {also: [chicken salt, chicken spice, fish seasoning, steak seasoning, steak spice, montreal steak seasoning, bbq rub, barbecue rub, bbq seasoning, barbecue seasoning, all-purpose seasoning, aromat, steak rub, rib rub, chop rub, chicken rub, meat rub, pork rub, grill seasoning, meat seasoning, barbecue chicken rub, barbecue spice, bbq spice], is: seasoning, may: [celery, mustard, wheat, gluten, soy, milk], animal: unsure}
  cajun seasoning: {also: [cajun spice, creole seasoning, blackening seasoning, creole spice, tony chachere's], is: seasoning, has: [paprika, chilli, garlic], may: [celery, mustard]}
  jerk seasoning: {also: [jerk spice, jerk paste, jerk marinade, jerk sauce], is: seasoning, has: [allspice, chilli], may: [soy, wheat, gluten, celery, mustard]}
  taco seasoning: {also: [fajita seasoning, chili seasoning, chilli seasoning, fajita spice], is: seasoning, has: [chilli, cumin], may: [wheat, gluten, milk, soy]}
  old bay: {also: [old bay seasoning, crab boil, seafood seasoning], is: seasoning, has: [celery seed, paprika], may: [mustard]}
  adobo seasoning: {also: [sazon, tajin, adobo powder, adobo spice, adobo], is: seasoning, may_have: [garlic, chilli]}
  everything bagel seasoning: {also: [everything seasoning], is: seasoning, has: [sesame, poppy seed, garlic, onion]}
  ranch seasoning: {also: [ranch mix], is: seasoning, has: [buttermilk], may: [soy]}
  lemon pepper: {is: seasoning, has: [lemon, black pepper]}
  seasoned salt: {also: [seasoning salt, season-all, lawry's, herb salt, herbamare, mrs dash], is: seasoning, has: [salt], may: [celery]}
  celery salt: {is: seasoning, has: [celery seed, salt]}
  garlic salt: {is: seasoning, has: [garlic, salt]}
  onion salt: {is: seasoning, has: [onion, salt]}
