# Pasta, noodles and wrappers. Model-written.
aisle: grains
foods:
  pasta: {also: [pasta shape, wholewheat pasta, whole wheat pasta, wholemeal pasta, regular pasta, garganelli, calamarata, cascatelli, malloreddus, cellentani, ziti rigati, pennette, pennoni, lasagnette, reginette, mezze maniche, sedani, gigli, maltagliati, corzetti, stringozzi, tonnarelli, busiate, riccioli, scialatielli, chitarra, alphabet pasta, pasta twist, pasta spiral, makaroni, makarona, macarona, makarna, taliya, nudeln, pasta secca, anellini, ditaloni, tubettini, mezzi rigatoni, mezze penne, conchigliette, lumaconi, fusili, fusilloni, cappellini, tripolini, strangozzi, umbricelli, lorighittas, quadrucci, filini, grattini, trottole, torchietti, creste di gallo, cencioni, pipe rigate, gomiti, chifferi, coquillettes, crozets, hornli, lazanki, eriste, sehriye, shaariya, rishta, orecchiete, tagliatelli, papardelle, spagheti, speghetti, macoroni, maccaroni], has: [wheat], may: [egg], photo: true}
  spaghetti: {also: [spaghettini, spagetti, spaghettoni], is: pasta, photo: true}
  linguine: {also: [linguini, trenette], is: pasta}
  bucatini: {also: [perciatelli, pici, bigoli], is: pasta}
  capellini: {also: [angel hair, fideo, fedelini], is: pasta}
  vermicelli: {also: [seviyan, semiya], is: pasta}
  tagliatelle: {also: [tagliolini, taglierini], is: pasta}
  fettuccine: {also: [fettucine, fettuccini, fettucini], is: pasta}
  pappardelle: {also: [mafalde, mafaldine], is: pasta}
  penne: {also: [penne rigate, mostaccioli, ziti, penne rigati, mostaccioli rigati], is: pasta, photo: true}
  rigatoni: {also: [tortiglioni, paccheri], is: pasta}
  fusilli: {also: [rotini, gemelli, casarecce, trofie, strozzapreti, radiatori, spirali, rotelle, wagon wheel pasta], is: pasta, photo: true}
  farfalle: {also: [bow tie, bowtie, fleckerl], is: pasta}
  macaroni: {also: [elbow macaroni, elbow pasta, elbow, maccheroni, cavatappi, mac], is: pasta}
  conchiglie: {also: [pasta shell, shell pasta, conchiglioni, lumache], is: pasta}
  orecchiette: {also: [cavatelli, gnocchetti, campanelle], is: pasta}
  orzo: {also: [risoni, kritharaki], is: pasta}
  soup pasta: {also: [ditalini, ditali, pastina, stelline, acini di pepe, tubetti, anelli, anelletti, farfel], is: pasta}
  lasagne sheet: {also: [lasagna sheet, lasagna noodle, lasagne noodle, lasagne, lasagna, lasagne pasta, lasagne verdi, lasagne verde], is: pasta, photo: true}
  cannelloni: {also: [manicotti], is: pasta}
  egg pasta: {also: [fresh pasta, spaetzle, spatzle, dried egg pasta, egg lasagne, dried egg lasagne, tajarin, passatelli, hilopites, csipetke, nokedli, kluski, tarhonya], is: pasta, has: [egg]}
  filled pasta: {also: [ravioli, tortellini, tortelloni, agnolotti, cappelletti, mezzelune, pansotti, girasoli, pelmeni, vareniki, manti, maultaschen, kreplach], has: [egg pasta], may_have: [cheese, pork, beef, onion], may: [tree_nut, celery], aisle: dairy, photo: true}
  gnocchi: {also: [potato gnocchi], has: [potato, flour], may: [egg, milk, sulphite], photo: true}
  gluten-free pasta: {also: [gf pasta], may_have: [maize, rice, potato, buckwheat], replaces: pasta, may: [egg, soy, lupin]}
  rice pasta: {also: [rice spaghetti, rice penne, rice fusilli, rice macaroni, brown rice spaghetti, brown rice penne], has: [rice], replaces: pasta}
  corn pasta: {also: [corn spaghetti], has: [maize], replaces: pasta}
  lentil pasta: {also: [red lentil pasta, lentil penne, lentil fusilli], has: [lentil], replaces: pasta, may: [wheat, gluten]}
  chickpea pasta: {also: [chickpea fusilli, chickpea penne, chickpea spaghetti], has: [chickpea], replaces: pasta, may: [wheat, gluten]}
  couscous: {also: [cous cous, kuskus, cuscus, seksu, couscus, berkoukes], has: [wheat], photo: true, grams_per_cup: 173}
  giant couscous: {also: [israeli couscous, pearl couscous, ptitim, moghrabieh, maftoul, fregola, fregula, fregola sarda, fregula sarda, mhamsa, berkoukech], is: couscous}
  trahana: {also: [tarhana, kishk], has: [wheat, yogurt]}
  noodle: {also: [wheat noodle, chinese noodle, misua, miswa, kalguksu, lamian, hakka noodle, kishimen, hiyamugi, reshteh, laghman, pancit, pansit, bakmi, mie telur, pancit miki, odong, mami noodle, yee mee, yi mein, mee pok, kesme, lagman, thukpa noodle, chuka soba, chukamen, tallarin], has: [wheat], may_have: [egg], photo: true}
  egg noodle: {also: [lo mein, chow mein noodle, hokkien noodle, pancit canton, wonton noodle, lokshen, dried egg noodle], is: noodle, has: [egg]}
  udon: {also: [udon noodle], is: noodle}
  ramen: {also: [ramen noodle, yakisoba, alkaline noodle], is: noodle, may: [egg]}
  somen: {also: [somyeon], is: noodle}
  soba: {also: [soba noodle, buckwheat noodle], is: noodle, has: [buckwheat]}
  instant noodle: {also: [instant ramen, indomie, maggi noodle, pot noodle], is: noodle, may_have: [onion], may: [soy, egg, milk, celery, sesame, fish, crustacean], animal: unsure, photo: true}
  rice noodle: {also: [rice vermicelli, rice vermicelli noodle, vermicelli rice noodle, rice stick, rice stick noodle, pad thai noodle, pho noodle, bihon, bee hoon, ho fun, banh pho, idiyappam, sevai, string hopper, kway teow, mee hoon, mai fun, mei fun, sen lek, sen yai, chow fun, palabok, khanom jeen, rice sheet, pancit bihon, bihun, bifun, kwetiau, kuey teow, kuay teow, banh hoi, laksa noodle, sen mee, mixian, indiappa, pancit luglug], has: [rice], replaces: noodle, photo: true}
  glass noodle: {also: [cellophane noodle, bean thread, bean thread noodle, mung bean noodle, bean vermicelli, sotanghon, sweet potato noodle, dangmyeon, harusame, woon sen, wun sen, fensi, saifun, tanghoon, japchae noodle, sohun, bihun jagung, tang hoon, dang myun, kuzukiri, malony], replaces: noodle}
  shirataki: {also: [shirataki noodle, konjac noodle], has: [konjac], may: [soy], replaces: noodle}
  kelp noodle: {has: [seaweed], replaces: noodle}
  courgetti: {also: [zoodle, zucchini noodle, courgette noodle], has: [courgette], replaces: noodle, aisle: produce}
  rice paper: {also: [rice paper wrapper, rice wrapper, banh trang, rice paper roll], has: [rice], photo: true}
  wonton wrapper: {also: [wonton skin, won ton wrapper, egg roll wrapper], has: [flour, egg], aisle: frozen}
  dumpling wrapper: {also: [gyoza wrapper, gyoza skin, spring roll wrapper, lumpia wrapper, spring roll pastry, samosa wrapper, pastry dough wrapper], has: [flour], may: [egg], aisle: frozen}
  tteok: {also: [korean rice cake, mochi], has: [rice], may: [wheat, gluten]}
  pure buckwheat noodle: {also: [juwari soba, 100% buckwheat noodle, 100% buckwheat soba, 100% buckwheat soba noodle], has: [buckwheat], may: [wheat, gluten], replaces: noodle}
  tinned spaghetti: {also: [spaghetti hoop, spaghettios, canned spaghetti], has: [pasta, tomato], may: [milk], aisle: tins}
  pizzoccheri: {is: pasta, has: [buckwheat]}
  naengmyeon: {is: noodle, has: [buckwheat]}
  squid ink pasta: {also: [black pasta, black spaghetti, black linguine], is: pasta, has: [squid ink]}
  falooda sev: {also: [falooda noodle], may_have: [cornflour, wheat]}
