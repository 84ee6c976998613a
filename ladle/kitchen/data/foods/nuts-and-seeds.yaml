# Tree nuts, peanuts and seeds, with the foods that are nuts in name only. Model-written.
aisle: baking
foods:
  nut: {also: [tree nut, nutmeat, nut meat], may_have: [peanut], contains: [tree_nut], grams_per_cup: 130}

  # Tree nuts
  mixed nut: {also: [assorted nut, nut mix], is: nut, may_have: [peanut, almond, cashew, walnut, hazelnut, brazil nut, pecan], photo: true}
  almond: {also: [badam, marcona, almendra, amande, mandorle, almon, allmond, nonpareil almond, almond nib, loz, badem, almod, amendoa, migdal, lawz, baadam, vadumai], is: nut, photo: true, grams_per_cup: 140}
  flaked almond: {also: [sliced almond, slivered almond, almond flake, almond sliver], is: almond, grams_per_cup: 90, photo: true}
  ground almond: {also: [almond meal, almond flour, almond powder], is: almond, grams_per_cup: 100}
  walnut: {also: [akhrot, black walnut, wallnut, noix, walnut meat, english walnut, gerdoo, ceviz, akrot, jawz, nuez de castilla, orzech, walnuss, nigvzi, gerdu], is: nut, photo: true, grams_per_cup: 115}
  cashew: {also: [cashew nut, cashewnut, kaju, kasoy, caju, cashu, mundiri, casew, cashue, kacang mete, kacang mede, gajus, korosho, kasuy, jeedipappu, andiparippu, godambi, kadju, anacardo, maranon, castanha de caju, noix de cajou], is: nut, photo: true, grams_per_cup: 135}
  pecan: {also: [pecan nut, pecan meat, pecan half], is: nut, photo: true, grams_per_cup: 110}
  hazelnut: {also: [hazel nut, filbert, cobnut, noisette, nocciola, avellana, findik], is: nut, photo: true, grams_per_cup: 135}
  pistachio: {also: [pistachio nut, pista, pistache, fistik, pesteh, pistacho, pistacio], is: nut, photo: true, grams_per_cup: 125}
  macadamia: {also: [macadamia nut], is: nut, grams_per_cup: 135, photo: true}
  brazil nut: {is: nut, grams_per_cup: 135, photo: true}
  pine nut: {also: [pinenut, pignoli, pine kernel, pinon, pinoli, chilgoza, pinyon, pignolia, snoubar, pinhao, pine seed], is: nut, photo: true, grams_per_cup: 135}
  chestnut: {also: [sweet chestnut, marron, castagna, kuri, castana], is: nut, photo: true}
  candlenut: {also: [kemiri, kukui nut, candle nut, buah keras, lumbang, kukui], is: nut}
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
  peanut: {also: [groundnut, monkey nut, goober, mani, moongphali, cacahuete, earthnut, arachis, penut, peanutt, mungfali, shengdana, njugu, karanga, kacang, amendoim, verkadalai, epa, ahuekere, opapa, gyada, nkatie, nkate, nkatia, ebinyebwa, binyebwa, gnut, ubunyobwa, nshawa, mbalala, nzungu, mtedza, nguba, kacang tanah, nilakadalai, verusenaga, singdana, sing dana, moongfali, china badam, arachide, cacahuate, cacahouete, ful sudani], replaces: nut, contains: [peanut], photo: true, grams_per_cup: 145}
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
  tiger nut: {also: [tigernut, chufa, ofio, aya, earth almond, imumu, aki hausa, atadwe, aki awusa, souchet, hab el aziz]}
  fox nut: {also: [makhana, phool makhana]}

  # Seeds
  seed: {may_have: [sesame]}
  mixed seed: {also: [seed mix], is: seed, may_have: [sesame, sunflower seed, pumpkin seed, flaxseed]}
  sesame: {also: [sesame seed, white sesame, til, benne, benniseed, beniseed, beni seed, simsim, gingelly, ajonjoli, ridi, seasame, sesamy, ellu, nuvvulu, goma, irigoma, sesamo, sesam, tilseed, ufuta, gingili, wijen, bijan, semsem, kunjid, konjed, gergelim, eluwa, ekuku, isasa, sumsum, kkae, sesami], is: seed, contains: [sesame], photo: true, grams_per_cup: 145}
  black sesame: {also: [black sesame seed], is: sesame}
  sunflower seed: {also: [sunflower kernel, sunflower], is: seed, photo: true, grams_per_cup: 140}
  pumpkin seed: {also: [pepita, squash seed, magaj, pepitoria, mbegu za maboga, kurbiskern], is: seed, photo: true, grams_per_cup: 130}
  flaxseed: {also: [flax, flax seed, linseed, flax meal, flaxseed meal, telba, alsi, linaza, agase, jawas, lin seed, siemie], is: seed, photo: true, grams_per_cup: 150}
  chia seed: {also: [chia], is: seed, grams_per_cup: 170, photo: true}
  hemp seed: {also: [hemp heart, hemp], is: seed, grams_per_cup: 160}
  poppy seed: {also: [poppyseed, khus khus, posto, mohn, gasagase, khashkhash, khuskhus, mak seed, kasa kasa, kasakasa, gasagasalu, aphu, hashas, pavot], is: seed, photo: true, grams_per_cup: 140}
  egusi: {also: [egusi seed, melon seed, agushi, egushi, ground egusi, agusi, egwusi, akatoa, mbika, pistache africaine, wrewre, werewere, agushie, egushie, akatua, egunsi, elegusi, neri seed, guna seed, ngondo, pistache de courge], is: seed}
  watermelon seed: {also: [magaz, char magaz], is: seed}
  ogbono: {also: [ogbono seed, apon, dika, bush mango seed, wild mango seed, ogbolo, agbono, ugiri, odika, irvingia, etima, ogbonno, ogbona, oro seed, mbukpabuyo, goron biri, african mango seed, ndo'o], is: seed, may: [tree_nut]}
  njangsa: {also: [njansang, djansang, akpi], is: seed, may: [tree_nut]}
  african breadfruit: {also: [ukwa, breadfruit seed, ediang, treculia], is: seed}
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
