# The modules' words. A question that has none of these, nor a module's piece, gets no module's rule.

module: {en: "module*, expansion*", fr: "module, extension", ko: "모듈, 확장"}
new-buildings module:
  en: new buildings module, new buildings expansion, 14 new buildings, module i, module 1
  fr: module nouveaux batiments, extension nouveaux batiments, 14 nouveaux batiments
  ko: 새로운 건물 모듈, 새로운 건물 확장, 새 건물 모듈
draft: {en: "draft*", fr: "draft*, selection des batiments", ko: "드래프트, 건물 선택"}
forest: {en: "forest, woods", fr: "foret, bois", ko: "숲, 산림"}
citizens: {en: "citizen, noble, nobility", fr: "bourgeois, citoyen, noble", ko: "시민, 귀족"}
smuggler: {en: "smuggl*, buccaneer", fr: "contreband*", ko: "밀수"}
raid: {en: "raid*", ko: "습격"}
plunder: {en: "plunder*, loot*", fr: "pill*", ko: "약탈"}
poach: {en: "poach*", fr: "debauch*", ko: "포획"}
capture: {en: "captur*, kidnap*, hijack*", fr: "captur*, personnage reserve, role reserve, reserver, changement de role", ko: "납치"}
festival: {en: "festival", fr: "festival, fete", ko: "축제, 페스티벌"}
festival win produce: {en: "production goal", fr: "objectif de production", ko: "생산 목표"}
festival win estate: {en: "estate goal, plantation goal", fr: "objectif de plantation", ko: "농장 목표"}
festival win building: {en: "building goal", fr: "objectif de construction", ko: "건물 목표"}
tailor-shop: {en: "tailor", fr: "couture, bijoutier", ko: "재단소, 재단사"}
canal: {fr: "aqueduc", ko: "수로, 수도교"}
publishing-house: {en: "library", fr: "bibliotheque", ko: "도서관"}
small-wharf: {fr: "petit chantier, petit quai", ko: "소형 조선소, 작은 조선소"}
trading-post: {fr: "batiment commerce, commerce module, module commerce, mon commerce, avec le commerce, son commerce"}
