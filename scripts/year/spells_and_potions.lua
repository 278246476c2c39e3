local year = require "year"

local function card(copies, name, effect) return { name = name, copies = copies, effect = effect } end

return {
    spells = {
        card(3, "Rictusempra", year.damage(2)),
        card(2, "Flipendo", year.damage(2)),
        card(4, "Expelliarmus", year.damage(3)),
        card(3, "Impedimenta", year.damage(3)),
        card(4, "Stupefy", year.damage(4)),
        card(2, "Incendio", year.damage(4)),
        card(2, "Reducto", year.damage(5)),
        card(2, "Confringo", year.damage(5)),
        card(2, "Episkey", year.heal(2)),
        card(2, "Ferula", year.heal(3)),
        card(1, "Rennervate", year.heal(4)),
        card(1, "Vulnera Sanentur", year.heal(5)),
        card(4, "Protego", year.shield()),
        card(2, "Expecto Patronum", year.shield()),
        card(2, "Accio", year.summon()),
        card(2, "Alohomora", year.unlock()),
        card(2, "Obliviate", year.forget()),
        card(2, "Prior Incantato", year.search()),
    },
    potions = {
        card(4, "Swelling Solution", year.damage(2)),
        card(4, "Befuddlement Draught", year.damage(3)),
        card(2, "Shrinking Solution", year.damage(3)),
        card(4, "Aging Potion", year.damage(4)),
        card(3, "Strengthening Solution", year.damage(5)),
        card(2, "Murtlap Essence", year.heal(2)),
        card(3, "Pepperup Potion", year.heal(3)),
        card(3, "Essence of Dittany", year.heal(4)),
        card(3, "Pomfrey's Pick-me-Up", year.heal(5)),
        card(4, "Polyjuice Potion", year.shield()),
        card(2, "Fire-Protection Potion", year.shield()),
        card(2, "Felix Felicis", year.search()),
    },
}
