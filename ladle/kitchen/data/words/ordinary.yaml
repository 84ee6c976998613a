# Everyday English that may stand in a line's notes, as stems with spaces between them. Model-checked.
# They are words from recipe text that have no food, plant, animal, body or substance sense in
# WordNet 3.0 (Princeton University) and are no part of a food's name. They count for less than
# harmless.yaml: not where the name of a food would stand.

ordinary: >
  abbey absolutely absorb absorbed absorbency absorbing absorption abundant access accidentally
  accommodate accomplish accordingly accounting achieve achieved achieving acquired activity
  additionally adequately adhere adjusting adjustment adversely advisable advised aerated aesthetic
  affect aforementioned afraid aftertaste afterward agitate agree aiming airlock airtight airy
  albedo allowed allowing alright alter alternate alternating alternation amazing amazingly ambient
  amuse anymore anywhere aperture appear appetizing applicable applied apply applying approach
  appropriately argue artful artfully article artisan artistic assemble assist assure atop
  attachment attempting attention attraction audible authority avoiding awhile balloon barrel
  basically basket bath bathed beater beautiful became become becoming bedroom begin beginning begun
  beige belief bend beneath beside blacken blackness bladed blank blemished blessed blowtorch bold
  bolder boning book boot border boring bother bottling bottomed braise brave breaking breathe
  briefly brighten brimmed briskly brownish bucket bump bumpy burned burning burp burst bursting
  calling campfire cancel canning capability caramelize caramelizing carbonation careful carefully
  carving catch catching category cauldron cause causing cautious cautiously cease ceiling centered
  centerpiece centrifuge ceramic chair chance changed changing character characteristic checker
  checking chewy chimney choke choosing chope chose chubby circular circulate circumference
  circumstance clarify clash clasp cleaner clearance cleared clearer cleaver clench clip clockwise
  clogging closely closer closest closing clump clumping coagulate coagulated coarsest cohesive
  coiled colder collapse collapsing collect collected collecting combining comfortable coming
  compact compacted company compared comparing compartment compensate complete completed
  complimentary component compress conceal concentric conclusion condensation condition
  configuration confirm confused connect conservative considerably consideration considered consist
  consistence console consolidated constant constantly consume consumed contact contaminate
  continually continue continuing continuous continuously contraption contrary contrast contribute
  control convection convenient conventional cookbook copious corner correct corrected correctly
  council counter countertop courage coverage crank create created creating creation creature crime
  crispier crispiness crispness crisscross crowd crowding crumbliness crystalize curdling currently
  customary customize cutout cycle cylinder cylindrical dabbled daily damage dancing danger darken
  darkened darkness dead deadly debone decently decided deciding decoction deeper deeply deflate
  deflation deforming degrease delay delightful denim denser density deposit depressed depression
  depressurise depressurize depressurizing depth described design desire despair destroy determine
  develop device devolve diagram dial differ difference difficult diffusing digestible diminish
  direct directly disappear disapprove discarding discernible discolored discover discretion
  dishcloth disinfect disintegrate disintegrating dispense disperse displace display disposable
  dispose disposing dissolving distinction distinctly distribute distributed distributing
  distribution ditch dive dividing divot door doubled douse downward drafty drag dragging dramatic
  dramatically drape draped drastically draw droplet dryness dump duration early earthen earthenware
  easing effective effectively efficient efficiently effort elastic electric elegant elevate
  eliminate emotional employ emulsified emulsify encase encased enclose enclosing encourage ending
  enhance ensue ensuring environment equalize equally equilateral equipped error estimate euro
  evaporate evening evenness exact exceed exceeding exceptionally excess excessive excessively
  exercise exert expand expanded expansion expect expected expel expensive experience
  experimentation expert explain explode exploit expose exposed express extending extent exterior
  extracted extracting extractor failed fair fallen falling familiar fashion fasten faster fattest
  fattier fattiest faucet feeling festival fewer fiercer filleting filter final finally firebox
  fireproof firmer firmness fitted fitting flaccid flash flashier flask flatten flattening flatter
  flick flow flowing fluffier foamy foiled followed force forced forcefully forcing foreign forget
  forgetting forgo format formation formed forming foundation fourth fragrance fraught frequency
  frequent frequently front frothy function functional funnel future gain gauge gentle getting girth
  giving glassy glisten glistening going golf gone goodly goodness gooey gotten grab grabbing
  gradually graininess grandma grasp grasping gravity greater greatly grip guard guide guideline
  halfway halt handed handle handled handling happen happy harden hardened harder hardly harmful
  harmlessly hatchet haven hazardous healthy heap hear heavier heaving height held helpful higher
  highest hill holding hollow hollowed homogeneous homogenous hook horizontal hottest hurry
  hydration ignite ignited ignore image immediate immediately immerse immersion impact impart
  imparted implement importantly improve improved inactivate incision incorporate incorporated
  incorporating increased increasing increment indeed indefinitely indentation indicated indicating
  indigenous indirect indirectly individually induce infinitely info infuse initial initially
  innermost insert inserted inserting insoluble inspect instantly instrument integrated intend
  intended intensify interfere interim interior intermittently internal interval introduce inverted
  involve irregularity irritation item judgement judgment juicer jump juncture keeping knitting
  knock laborious ladling laminate largest lasted lastly laterally layered lazy leach leak leaked
  leathery lengthen lent lest letter letting liberally library lidded lifted lifting lighten likely
  limp lingering linked liquefied liquefy liquified literally location longest longway looked
  looking loosened loosening loosing lose losing loss lost lovely lower lowered lowering lowest
  macerate maintain maintaining maker manage manageable mandolin manner manual manually manufacture
  manufacturer mark marked mason massage mastering match meaning meantime meanwhile measurement
  mechanism median meld melded merge metallic microwaving midway mildly mind mindful mingle minor
  missing moderate moderately moistness moldable molten moment motion motor moved moving muddle
  multiple napkin nearby nearest newly nicely nicer nick nicking nonporous nonsense nonstop notch
  noted nothing notice noticed nourishing object oblong obsessed obtain obtained obvious obviously
  occasion occasionally occur odor odour offer offered ointment older omitting operation opposite
  optical optimum originating orthogonal outermost outward overboil overcome overcook overcooked
  overcooking overcrowd overcrowding overdo overdoing overfill overfilled overflow overhang
  overhanging overheat overlap overlapping overly overpower overturn overwhelm overwhelming overwork
  overworking oxidize packaging pairing pamphlet panic parallel parboil parched particular patch
  patching patience pattern patting peaked peal peeler penetrate penetration percolator perfect
  perfection perforate perforated perform perimeter period periodically perpendicular pervade pesky
  phase photo picking picture pictured pierce pinned pithy placing plan plane plated pleasing pliant
  plop ploughing plumped plunge plunger poach pockmark pointing pole pong popular porcelain position
  positioned positively possibility power practical practically practice precaution preheat
  preheating prep preparing present presentation pressing pressure pretty previous primarily prior
  probable probe problem proceed proceeding processing profusely progress progressing progressively
  promptly pronged pronounced properly proportion propose propped protect protected protruding
  provided proving pucker pull pulling pulverize puncture puncturing push pushing putting pyramid
  quickly race rake random rapidly reach reached reaching react reactive read readily readiness
  reason reasonable reasonably recipient recover rectangular rectify redistribute refer refill
  refreshing refrigerating register regularly regulate reheat reheating relax released releasing
  rely remain remember reminder remnant removal repair repeat repeated repeatedly repeating
  replacing replenish replenishing reseal reserving reservoir reshape residual resilient resistant
  resisting resting restore resulting retaining retrieve retrieved return reverse richly rimmed
  ripeness risen risking rotary rotate rotating rotten rubberlike rubbery ruin rule runoff rusty
  sagging said sandy sanitized satisfied satisfying saturated saving savor sawing scared scatter
  science scooping scorch scorched scorching score scrape scraper screw scribbling scum sealed
  secondary secret secure secured securely securing sediment sedimented seeing seeping select
  semicircle send sent separating separation seriously serrated setting settle settled settling
  setup shaggy shaker share sharper shear shelf shelve shift shifting shine shiny shirt shopping
  shorten shortly shovel show showing shredder shrink shrivel shriveled shrunken shut sided sideway
  sieving sight sign significant significantly silkier simulate sink sister sitting skimming skipped
  slapping slash sleeping slide slight slightest slimy slippery slope slot slotted slower slowing
  slowly smack smallest smell smelling smoother smoothing smoothly soap softness solidified solidify
  solved someone somewhere soon sound source space spaced spacing sparingly specially specific speed
  sphere spherical spin spinner spinning spiralling splatter splattering splutter spoil sport
  spotlessly sprayed spraying spurt squashy stabilizing stack stacked stacking stage stand
  standpoint started starting static steadier steadily steady steamy sterile sterilize stickiness
  stiffen stiffness sting stinky stiring stoneware stood stop stopped stopping storage storing
  straight stream stretch stretching stretchy stripe strongly stuck sturdily submerge submerged
  submerse subsequent subside substantial substantially subtle suffer sufficiently suggest suitably
  suite summary sunken sunny superfluous support supposed survive suspending swamp swell swirling
  switch symmetrical syrupy taken taking tallest tandoor tanginess tangling tapped tapping target
  tastier teapot technical technique tell telling template temporary tenderize tenderizing
  tenderness tenni thermo thickest thorough thrice throughout throw throwing tight tilting timer
  timing tine tinge tint tomorrow took totaling touched touching toughen toughness tour trademark
  transfer transfering transferred transferring transform transfused translation transparency
  transparent traverse trial triangular trickle tricky tried tripod true trust trying turning
  tutorial tweak typical umbrella unable uncertain uncolored uncover uncovered unctuous underneath
  underside underwater undisturbed undone unequal unevenly unfold unglazed ungreased uniform
  uniformly unlike unnecessary unpleasant unplug unroll unsatisfied unsure untying unusual unwanted
  unwrap upper upright upset upturned upward useful utensil variant veined velvety vertical vibrant
  vice video vigorous vigorously village vinegarish viscosity viscous visible void volcano wait
  waiting warmer warmth warned warning watch watching watery weak wear wearing weather wetting whack
  wherever whirlpool whistle wholly wider widest wilt window wiping wobbly wonderful workable worked
  worried worry wring write wrong yesterday zipper
