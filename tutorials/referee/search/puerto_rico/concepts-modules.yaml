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
festival: {fr: "fete", ko: "페스티벌"}
canal: {fr: "aqueduc", ko: "수로, 수도교"}
publishing-house: {en: "library", fr: "bibliotheque", ko: "도서관"}
small-wharf: {fr: "petit chantier, petit quai", ko: "소형 조선소, 작은 조선소"}
trading-post: {fr: "batiment commerce, commerce module, module commerce, mon commerce, avec le commerce, son commerce"}
