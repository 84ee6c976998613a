# Tree nuts, peanuts and seeds, with the foods that are nuts in name only. Model-written.
aisle: baking
foods:
  nut: {also: [tree nut, nutmeat, nut meat], may_have: [peanut], contains: [tree_nut], grams_per_cup: 130}

  # Tree nuts
  mixed nut: {also: [assorted nut], is: nut, may_have: [peanut, almond, cashew, walnut, hazelnut, brazil nut, pecan], photo: true}
  almond: {also: [badam, marcona, almendra], is: nut, grams_per_cup: 140, photo: true}
  flaked almond: {also: [sliced almond, slivered almond, almond flake, almond sliver], is: almond, grams_per_cup: 90, photo: true}
  ground almond: {also: [almond meal, almond flour, almond powder], is: almond, grams_per_cup: 100}
  walnut: {also: [akhrot, black walnut], is: nut, grams_per_cup: 115, photo: true}
  cashew: {also: [cashew nut, cashewnut, kaju, kasoy], is: nut, grams_per_cup: 135, photo: true}
  pecan: {also: [pecan nut], is: nut, grams_per_cup: 110, photo: true}
  hazelnut: {also: [hazel nut, filbert, cobnut], is: nut, grams_per_cup: 135, photo: true}
  pistachio: {also: [pistachio nut, pista], is: nut, grams_per_cup: 125, photo: true}
  macadamia: {also: [macadamia nut], is: nut, grams_per_cup: 135, photo: true}
  brazil nut: {is: nut, grams_per_cup: 135, photo: true}
  pine nut: {also: [pinenut, pignoli, pine kernel, pinon, pinoli, chilgoza], is: nut, grams_per_cup: 135, photo: true}
  chestnut: {also: [sweet chestnut, marron], is: nut, photo: true}
  candlenut: {also: [kemiri, kukui nut, candle nut], is: nut}
  pili nut: {is: nut}
  hickory nut: {is: nut}
  beechnut: {also: [beech nut], is: nut}
  ginkgo nut: {also: [ginkgo, gingko nut], is: nut}
  chironji: {also: [charoli], is: nut}
  african walnut: {also: [asala, ukpa], is: nut}
  bitter almond: {is: almond}
  tropical almond: {is: nut}
  baru nut: {is: nut}
  bunya nut: {is: nut}
  mongongo nut: {is: nut}
  paradise nut: {is: nut}

  # Peanuts
  peanut: {also: [groundnut, monkey nut, goober, mani, moongphali, cacahuete, earthnut, arachis], replaces: nut, contains: [peanut], photo: true, grams_per_cup: 145}
  dry-roasted peanut: {is: peanut, may: [wheat, gluten, celery], aisle: snacks}

  # Either groundnuts or nuts that are ground, so both count
  ground nut: {has: [peanut, nut]}

  # Kernels that are not plainly tree nuts
  apricot kernel: {may: [tree_nut]}
  acorn: {may: [tree_nut]}
  kola nut: {also: [cola nut, bitter kola], may: [tree_nut]}
  betel nut: {also: [areca nut, supari], may: [tree_nut]}
  shea nut: {may: [tree_nut]}
  breadnut: {also: [maya nut], may: [tree_nut]}
  sacha inchi: {may: [tree_nut]}
  tiger nut: {also: [tigernut, chufa, ofio, aya, earth almond]}
  fox nut: {also: [makhana, phool makhana]}

  # Seeds
  seed: {may_have: [sesame]}
  mixed seed: {also: [seed mix], is: seed, may_have: [sesame, sunflower seed, pumpkin seed, flaxseed]}
  sesame: {also: [sesame seed, white sesame, til, benne, benniseed, beniseed, beni seed, simsim, gingelly, ajonjoli, ridi], is: seed, contains: [sesame], grams_per_cup: 145, photo: true}
  black sesame: {also: [black sesame seed], is: sesame}
  sunflower seed: {also: [sunflower kernel, sunflower], is: seed, photo: true, grams_per_cup: 140}
  pumpkin seed: {also: [pepita, squash seed], is: seed, grams_per_cup: 130, photo: true}
  flaxseed: {also: [flax, flax seed, linseed, flax meal, flaxseed meal, telba], is: seed, grams_per_cup: 150, photo: true}
  chia seed: {also: [chia], is: seed, grams_per_cup: 170, photo: true}
  hemp seed: {also: [hemp heart, hemp], is: seed, grams_per_cup: 160}
  poppy seed: {also: [poppyseed, khus khus, posto], is: seed, grams_per_cup: 140, photo: true}
  egusi: {also: [egusi seed, melon seed, agushi, egushi, ground egusi], is: seed}
  watermelon seed: {also: [magaz, char magaz], is: seed}
  ogbono: {also: [ogbono seed, apon, dika, bush mango seed, wild mango seed], is: seed, may: [tree_nut]}
  njangsa: {also: [njansang, djansang, akpi], is: seed, may: [tree_nut]}
  african breadfruit: {also: [ukwa, breadfruit seed], is: seed}
  lotus seed: {is: seed}
  basil seed: {also: [sabja, tukmaria], is: seed}
  perilla seed: {also: [wild sesame], is: seed, may: [sesame]}
  niger seed: {also: [nug], is: seed}
  jackfruit seed: {is: seed}
  papaya seed: {is: seed, has: [papaya]}
  rapeseed: {is: seed, may: [mustard]}
  camelina seed: {is: seed, may: [mustard]}
  cottonseed: {is: seed}
  melinjo: {is: seed}
