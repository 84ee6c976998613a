# Illnesses and medicines that bear on what someone may eat. Model-written: no clinician has read it.
#
# name:  fits "I don't screen food for <name>".
# signs: whole words or phrases, and never one that turns up in ordinary talk of cooking.
# ask:   fits "ask <ask> what to avoid".
# says:  a well-established warning, and never a permission, a dose or a target.
# bars:  foods that nobody who has it may eat at all. They are left out until the cook says.

# Inherited conditions

g6pd:
  name: G6PD deficiency
  signs: [g6pd, g6pdd, g 6 pd, g6 pd, g 6 p d, g6dp, gp6d, g6p deficiency, favism, favismo,
    glucose 6 phosphate dehydrogenase]
  says: Broad (fava) beans, in any form, can destroy red blood cells in someone who has it.
  bars: [broad bean]
  ask: a doctor

pku:
  name: phenylketonuria (PKU)
  signs: [pku, phenylketonuria, phenylketonuric, phenylketoneuria, phenylketonurea, phenylketanuria,
    hyperphenylalaninaemia, hyperphenylalaninemia, low phe, low phenylalanine, sapropterin, kuvan, palynziq]
  says: Protein foods and the sweetener aspartame contain phenylalanine, which can build up and harm the brain in someone who has it.
  ask: a metabolic dietitian

other_metabolic:
  name: inherited metabolic disorders
  signs: [maple syrup urine disease, msud, homocystinuria, tyrosinaemia, tyrosinemia, urea cycle disorder,
    otc deficiency, mcadd, mcad deficiency, vlcad, lchad, glycogen storage disease, propionic acidaemia,
    propionic acidemia, methylmalonic acidaemia, methylmalonic acidemia, glutaric aciduria, metabolic disorder]
  ask: a metabolic dietitian

galactosaemia:
  name: galactosaemia
  signs: [galactosaemia, galactosemia, galactosaemic, galactosemic, galactosimia, galactocemia, galactosamia,
    galt deficiency, galactokinase deficiency]
  says: Milk and many foods made from it, even lactose-free milk, can seriously harm someone who has it.
  ask: a metabolic dietitian

hereditary_fructose_intolerance:
  name: hereditary fructose intolerance
  signs: [hereditary fructose intolerance, hereditary fructose intolerence, heriditary fructose intolerance,
    inherited fructose intolerance, genetic fructose intolerance, hfi, fructosaemia, fructosemia,
    aldolase b deficiency]
  says: Fructose, table sugar and sorbitol, including what is in fruit and honey, can damage the liver and kidneys of someone who has it.
  ask: a metabolic dietitian

haemochromatosis:
  name: haemochromatosis
  signs: [haemochromatosis, hemochromatosis, haemachromatosis, hemachromatosis, hemocromatosis,
    haemocromatosis, hematochromatosis, iron overload]
  says: Raw or undercooked shellfish can cause a life-threatening infection in someone who has it.
  ask: a doctor

wilsons_disease:
  name: Wilson's disease
  signs: ["wilson's disease", wilsons disease, wilson disease, "wilson's desease", wilsons desease,
    "willson's disease", willsons disease, copper overload, low copper diet, trientine, syprine]
  says: Liver and shellfish are among the foods very high in copper, which builds up in someone who has it.
  ask: a liver specialist or dietitian

# Reactions to food that are not ordinary allergies

alpha_gal:
  name: alpha-gal syndrome
  signs: [alpha gal, alphagal, alfa gal, alfagal, alpha gel syndrome, alpha gel allergy, alpha gall,
    mammalian meat allergy, mammal meat allergy, tick bite allergy, tick meat allergy, lone star tick]
  says: Meat from mammals, and sometimes gelatine or dairy, can cause a severe reaction hours after eating.
  ask: an allergy specialist

fpies:
  name: FPIES
  signs: [fpies, f pies syndrome, food protein induced enterocolitis, protein induced enterocolitis]
  says: A trigger food, even a plain one such as rice or oats, can cause severe vomiting and shock hours after eating.
  ask: an allergy specialist or dietitian

# Long-term illness

diabetes:
  name: diabetes
  signs: [diabetes, diabetic, diabetis, diabeties, diabetus, diabeetus, diabities, diabites, diabeetes, diabtes,
    diebetes, diabetec, diabeitic, diebetic, diabtic, prediabetes, prediabetic, t1d, t2d, t1dm, t2dm, gdm,
    high blood sugar, insulin, insuline, metformin, glucophage, gliclazide, glipizide, glimepiride, lantus,
    levemir, tresiba, novorapid, novolog, humalog]
  ask: a diabetes nurse or dietitian

kidney_disease:
  name: kidney disease
  signs: [kidney disease, kidney desease, kidney disese, kidney failure, kidney problem, kidney condition,
    kidney trouble, kidney issue, kidney damage, kidney function, kidney patient, kidney diet, kidney friendly,
    failing kidneys, kidneys are failing, has bad kidneys, have bad kidneys, renal, ckd, esrd, dialysis,
    dialisis, dialysys, dyalisis, dialasis, haemodialysis, hemodialysis, nephrotic, nephropathy, nephritis]
  says: Star fruit and potassium-based salt substitutes can be dangerous for someone who has it.
  ask: a kidney doctor or dietitian

kidney_stones:
  name: kidney stones
  signs: [kidney stone, oxalate stone, nephrolithiasis, hyperoxaluria, low oxalate diet]
  ask: a doctor or dietitian

liver_disease:
  name: liver disease
  signs: [liver disease, liver desease, liver disese, liver failure, liver condition, liver damage,
    liver problems, has liver trouble, has a bad liver, has fatty liver, have fatty liver, has a fatty liver,
    have a fatty liver, my fatty liver, fatty liver diet, cirrhosis, cirrosis, cirhosis, cirrhoses, sirosis,
    cerosis, nafld, masld, hepatitis b, hepatitis c, hep b, hep c, has hepatitis, have hepatitis,
    autoimmune hepatitis, hepatic encephalopathy, ascites]
  says: Alcohol can do more damage to the liver, and raw shellfish can cause a life-threatening infection.
  ask: a doctor or dietitian

heart_failure:
  name: heart failure
  signs: [heart failure, heart faliure, heart failiure, cardiac failure, congestive heart, has chf, have chf,
    cardiomyopathy, fluid restriction, entresto, sacubitril]
  says: Salty food can make fluid build up in someone who has it.
  ask: a doctor or heart failure nurse

heart_disease:
  name: heart disease
  signs: [heart disease, heart desease, heart condition, heart problem, heart patient, had a heart attack,
    since my heart attack, since his heart attack, since her heart attack, after a heart attack, heart surgery,
    heart bypass, coronary artery disease, angina, cardiac diet]
  ask: a doctor or dietitian

high_blood_pressure:
  name: high blood pressure
  signs: [high blood pressure, high blood presure, high blood preasure, high bloodpressure,
    raised blood pressure, blood pressure is high, high bp, hypertension, hypertention, hipertension,
    hypertensive, blood pressure tablet, blood pressure pill, blood pressure medicine,
    blood pressure medication, blood pressure meds, bp meds]
  says: Salt and liquorice can raise blood pressure.
  ask: a doctor or pharmacist

gout:
  name: gout
  signs: [gout, gouty, high uric acid, hyperuricaemia, hyperuricemia, low purine, allopurinol, alopurinol,
    zyloric, zyloprim, febuxostat, uloric]
  says: Alcohol, offal, some seafood and sugary drinks can bring on an attack.
  ask: a doctor

# Swallowing and memory

dysphagia:
  name: swallowing difficulties
  signs: [dysphagia, disphagia, dysphagic, dysfagia, disfagia, dysphasia diet, swallowing difficulty,
    swallowing difficulties, swallowing problem, swallowing issue, swallowing disorder, difficulty swallowing,
    trouble swallowing, problems swallowing, struggles to swallow,
    unsafe swallow, thickened fluids, on thickened drinks, on thickened liquids,
    needs thickened drinks, needs thickened liquids, iddsi, nutilis, thickenup, aspiration risk,
    aspiration pneumonia]
  says: Food or drink of the wrong texture can cause choking or go into the lungs.
  ask: a speech and language therapist or doctor

stroke:
  name: someone who has had a stroke
  signs: [had a stroke, suffered a stroke, after a stroke, after my stroke, after his stroke, after her stroke,
    after their stroke, since my stroke, since his stroke, since her stroke, since their stroke,
    since the stroke, recovering from a stroke, stroke patient, stroke survivor, stroke recovery, post stroke,
    mini stroke]
  says: A stroke can make swallowing unsafe, even when the person does not cough.
  ask: a speech and language therapist or doctor

dementia:
  name: dementia
  signs: [dementia, dimentia, demensia, dementa, alzheimer, "alzheimer's", alzheimers, alzeimers, altzheimers,
    alzhiemers, alzhimers, lewy body, lewy bodies]
  says: Dementia can affect chewing and swallowing, which raises the risk of choking.
  ask: a doctor or speech and language therapist

# A weakened immune system

chemotherapy:
  name: cancer or its treatment
  signs: [chemotherapy, chemo, chemotheraphy, chemotherpy, kemo, kemotherapy, radiotherapy, radiation therapy,
    cancer treatment, cancer patient, has cancer, have cancer, leukaemia, leukemia, lukemia, lymphoma, myeloma]
  says: Some cancer treatments make infection from raw, undercooked or unpasteurised food much more dangerous.
  ask: the cancer team

weakened_immunity:
  name: a weakened immune system
  signs: [neutropenia, neutropaenia, neutropenic, neutropaenic, nutropenia, nutropenic, low neutrophils,
    low white blood cell, low white cell count, immunocompromised, immunocompromized, immuno compromised,
    immune compromised, imunocompromised, immunodeficiency, immunosuppressed, immunosupressed,
    weak immune system, weakened immune system, compromised immune system]
  says: Raw, undercooked or unpasteurised food can cause a serious infection in someone who has one.
  ask: a doctor or dietitian

transplant:
  name: transplants or immunosuppressants
  signs: [had a transplant, organ transplant, kidney transplant, liver transplant, heart transplant,
    lung transplant, marrow transplant, stem cell transplant, transplant patient, transplant recipient,
    since my transplant, since his transplant, since her transplant, after my transplant, after his transplant,
    after her transplant, anti rejection, antirejection, immunosuppressant, immunosupressant,
    immuno suppressant, immune suppressant, immunosuppressive, tacrolimus, prograf, advagraf, adoport,
    ciclosporin, cyclosporin, cyclosporine, neoral, sirolimus, everolimus, mycophenolate, cellcept,
    azathioprine]
  says: Raw, undercooked or unpasteurised food can cause a serious infection, and grapefruit, pomelo and Seville orange can make some of these medicines toxic.
  ask: the specialist team or a pharmacist

hiv:
  name: HIV
  signs: [hiv, hiv positive, living with aids, aids patient, antiretroviral, anti retroviral, biktarvy,
    triumeq, dovato, dolutegravir]
  says: If HIV has weakened the immune system, raw, undercooked or unpasteurised food can cause a serious infection.
  ask: a doctor or pharmacist

# The gut

inflammatory_bowel_disease:
  name: Crohn's disease or colitis
  signs: [crohn, "crohn's", crohns, "chron's", chrons, chrohns, "chrohn's", crones disease, "crone's disease",
    colitis, collitis, colitus, ibd, inflammatory bowel, bowel stricture, low residue diet, mesalazine,
    mesalamine]
  ask: a gut specialist or dietitian

stoma:
  name: a stoma
  signs: [stoma, ostomy, ileostomy, iliostomy, illeostomy, colostomy, colostemy, j pouch]
  says: Nuts, sweetcorn, skins and other fibrous foods can block some stomas, especially an ileostomy.
  ask: a stoma nurse or dietitian

diverticulitis:
  name: diverticular disease
  signs: [diverticulitis, diverticulosis, diverticular, diverticula, diverticulitus, diverticulitas,
    diverticlitis, divirticulitis]
  ask: a doctor or dietitian

gastroparesis:
  name: gastroparesis
  signs: [gastroparesis, gastroparisis, gastroperesis, gastropareses, gastro paresis, delayed gastric emptying,
    delayed stomach emptying, paralysed stomach, paralyzed stomach, stomach paralysis]
  says: Fatty or fibrous food can slow the stomach further and make symptoms worse.
  ask: a doctor or dietitian

bariatric_surgery:
  name: weight-loss or stomach surgery
  signs: [bariatric, bariatic, beriatric, weight loss surgery, gastric bypass, gastric sleeve, gastric band,
    gastrectomy, stomach surgery, stomach stapled, lap band, roux en y, duodenal switch, dumping syndrome]
  says: Food of the wrong texture or amount can cause vomiting or a blockage, especially soon after surgery.
  ask: the surgical team or a dietitian

pancreatitis:
  name: pancreatitis
  signs: [pancreatitis, pancreatitus, pancreitis, pancretitis, pancriatitis, pancreatic insufficiency,
    inflamed pancreas]
  says: Alcohol can bring on another attack and do more damage to the pancreas.
  ask: a doctor or dietitian

gallstones:
  name: gallbladder problems
  signs: [gallstone, gall stone, galstone, gallbladder attack, gall bladder attack, gallbladder disease,
    gall bladder disease, gallbladder problem, gall bladder problem, gallbladder surgery, gall bladder surgery,
    my gallbladder, my gall bladder, her gallbladder, her gall bladder, his gallbladder, his gall bladder,
    cholecystitis, cholecystectomy, biliary colic]
  says: Fatty meals can bring on pain in someone who has gallstones.
  ask: a doctor

# Diets that are a treatment

epilepsy:
  name: epilepsy or a medical ketogenic diet
  signs: [epilepsy, epileptic, epilepsey, epilepsi, epilespy, epilipsy, has seizures, have seizures,
    for seizures, seizure control, seizure disorder, medical keto, medical ketogenic, ketogenic therapy,
    ketogenic diet therapy, ketocal, dravet, lennox gastaut, glut1, glut 1]
  says: For someone on a ketogenic diet for epilepsy, even a little unplanned carbohydrate can bring on seizures.
  ask: the epilepsy team or a dietitian

# Medicines

warfarin:
  name: warfarin and similar medicines
  signs: [warfarin, warfrin, warferin, warfarine, wafarin, warfin, warfaren, coumadin, cumadin, coumadine,
    jantoven, marevan, acenocoumarol, sinthrome, sintrom, phenindione, phenprocoumon, my inr, his inr, her inr,
    inr level, inr test]
  says: Cranberry, grapefruit, alcohol and sudden changes in foods rich in vitamin K, such as leafy greens, can change how warfarin works.
  ask: a pharmacist or the anticoagulant clinic

blood_thinners:
  name: blood thinners
  signs: [blood thinner, bloodthinner, blood thiner, blood thinning, anticoagulant, anti coagulant,
    anticoagulation, antiplatelet, apixaban, eliquis, eliquist, rivaroxaban, xarelto, zarelto, edoxaban,
    lixiana, savaysa, dabigatran, pradaxa, clopidogrel, plavix, ticagrelor, brilinta, brilique, heparin,
    enoxaparin, clexane, lovenox]
  says: Alcohol, some foods and some herbal products can change how these medicines work or raise the risk of bleeding.
  ask: a pharmacist

maoi:
  name: MAOI medicines
  signs: [maoi, mao inhibitor, monoamine oxidase, phenelzine, nardil, tranylcypromine, parnate, isocarboxazid,
    marplan, moclobemide, manerix, selegiline, emsam, rasagiline, azilect, linezolid, zyvox, low tyramine,
    tyramine free, avoid tyramine]
  says: Foods high in tyramine, such as aged cheese, cured meat, yeast extract and fermented soya, can cause a dangerous rise in blood pressure.
  ask: a pharmacist

statins:
  name: statins
  signs: [statin, simvastatin, simvastatine, simvastin, zocor, atorvastatin, atorvastatine, atorvastin, lipitor,
    lovastatin, mevacor, rosuvastatin, crestor, pravastatin, fluvastatin, cholesterol tablet, cholesterol pill,
    cholesterol medicine, cholesterol medication, cholesterol meds]
  says: Grapefruit can raise the level of some statins in the blood, which can damage muscles.
  ask: a pharmacist

lithium:
  name: lithium treatment
  signs: [is on lithium, am on lithium, "i'm on lithium", im on lithium, "he's on lithium", "she's on lithium",
    "who's on lithium", someone on lithium, while on lithium, been on lithium, take lithium, takes lithium,
    taking lithium, prescribed lithium, started lithium, lithium tablet, lithium pill, lithium level,
    lithium treatment, lithium medication, lithium carbonate, lithium citrate, priadel, camcolit, liskonum,
    lithobid]
  says: A sudden drop in salt or fluids can raise lithium to a dangerous level.
  ask: a pharmacist or doctor

metronidazole:
  name: metronidazole or tinidazole
  signs: [metronidazole, metronidazol, metronidozole, metronizadole, metranidazole, flagyl, flagil, tinidazole,
    tindamax, fasigyn]
  says: Alcohol, even in food, may cause a bad reaction during the course and for some days after it.
  ask: a pharmacist

disulfiram:
  name: disulfiram
  signs: [disulfiram, disulphiram, disulfram, disulfirum, antabuse, antabus, anabuse, esperal]
  says: Even a little alcohol in sauces, vinegars, extracts or cooked dishes can cause a severe reaction.
  ask: a pharmacist

potassium_raising:
  name: high potassium or medicines that raise it
  signs: [spironolactone, spironalactone, spirolactone, aldactone, eplerenone, inspra, finerenone, amiloride,
    triamterene, potassium sparing, ace inhibitor, ramipril, ramapril, lisinopril, lisinipril, enalapril,
    perindopril, captopril, benazepril, angiotensin, losartan, cozaar, candesartan, valsartan, irbesartan,
    olmesartan, telmisartan, hyperkalaemia, hyperkalemia, my potassium is high, his potassium is high,
    her potassium is high, low potassium diet, potassium restriction]
  says: Potassium-based salt substitutes can push blood potassium high enough to upset the heart's rhythm.
  ask: a pharmacist or doctor

levothyroxine:
  name: thyroid medicines
  signs: [levothyroxine, levothyroxin, levothyroxene, levothiroxine, thyroxine, thyroxin, synthroid, eltroxin,
    euthyrox, levoxyl, tirosint, thyroid tablet, thyroid pill, thyroid medicine, thyroid medication,
    thyroid meds]
  says: Soya, coffee and foods rich in calcium can reduce how much levothyroxine the body takes in.
  ask: a pharmacist

methotrexate:
  name: methotrexate
  signs: [methotrexate, methotrexat, methotrexete, methatrexate, metotrexate, methotrexatte, maxtrex, metoject,
    nordimet, trexall, otrexup, rasuvo]
  says: Alcohol adds to the risk of liver damage, and unpasteurised food can cause a serious infection.
  ask: a pharmacist or doctor

calcium_channel_blockers:
  name: calcium-channel blockers
  signs: [calcium channel blocker, calcium blocker, amlodipine, amlodipin, amlodapine, amlopidine, norvasc,
    istin, felodipine, plendil, nifedipine, adalat, procardia, lercanidipine, zanidip, verapamil, diltiazem,
    cardizem]
  says: Grapefruit can raise the level of some of these medicines and make blood pressure fall too far.
  ask: a pharmacist
