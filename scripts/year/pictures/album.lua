-- A picture for each card, by its name; for each kind of card, as "any:KIND"; and for each file and object.

local staging = require "year.pictures.staging"
local picture, put, close = staging.picture, staging.put, staging.close
local glow, aura, motes = staging.glow, staging.aura, staging.motes
local burst, ring, spiral = staging.burst, staging.ring, staging.spiral

local red, orange, yellow, green = 0xff3828, 0xff8820, 0xffd040, 0x48f068
local blue, violet, pink, white = 0x60a8ff, 0xb060ff, 0xff68b0, 0xd8e8ff
local houses = { gryffindor = 0x583838, hufflepuff = 0x585038, ravenclaw = 0x384058, slytherin = 0x385044 }
local album = {}

local function who(name, x, more)
  return put("figure:" .. name, x, more and more.size or 0.95, more or { yaw = x < 0 and 25 or -25 })
end

-- Spells: a caster on the left, seen to the knees, and what the spell does on the right.
local function spell(caster, hex, wave, ...)
  local beam = staging.ribbon(function(share)
    return 0.5 * share - 0.12, 0.72 - 0.12 * share + wave * math.sin(14 * share) * math.sin(math.pi * share)
  end, 0.06, hex)
  return close(
    picture("hall", put("figure:" .. caster, -0.42, 1.05, { yaw = 64, y = -0.1, z = 0.05 }), beam,
      glow(-0.12, 0.72, 0.22, hex), ...),
    0.58, 0.98)
end
local function reeling(name, roll)
  return put("figure:" .. name, 0.36 + roll / 350, 0.85,
    { yaw = -50, roll = roll / 3, pitch = roll, y = 0.08, z = -0.1, swing = -1 })
end
local function mending(patient, hex)
  return { put("figure:" .. patient, 0.38, 0.88, { yaw = -35 })[1], aura(0.38, 0.6, 0.6, hex)[1] }
end

album["Rictusempra"] = spell("harry", white, 0.06, reeling("draco", 16),
  put("object:feather", 0.2, 0.6, { y = 0.3, z = 0.3 }), motes(0.38, 0.6, 0.25, yellow))
album["Flipendo"] = spell("ron", blue, 0, reeling("slytherin", -40), ring(0.3, 0.6, 0.08, 0.24, blue))
album["Expelliarmus"] = spell("harry", red, 0.02, reeling("masked", -14),
  put("object:wand", 0.42, 0.6, { y = 0.76, z = 0.2, roll = 25 }), burst(0.34, 0.6, 0.16, red))
album["Impedimenta"] = spell("cho", 0x40e8d8, 0, reeling("greyback", 10),
  ring(0.36, 0.45, 0.24, 0.05, 0x40e8d8), ring(0.36, 0.65, 0.22, 0.05, 0x40e8d8))
album["Stupefy"] = spell("hermione", red, 0, reeling("dolohov", -26), burst(0.38, 0.6, 0.3, red))
album["Incendio"] = spell("cedric", orange, 0.04, put("fire", 0.4, 1.4, { dye = 0xff6010, y = 0.1 }),
  glow(0.4, 0.35, 0.5, orange), motes(0.4, 0.7, 0.28, orange))
album["Reducto"] = spell("ginny", blue, 0.02, reeling("knight", -22), burst(0.38, 0.6, 0.4, blue),
  motes(0.38, 0.6, 0.4, white, 40))
album["Confringo"] = spell("draco", orange, 0.08, reeling("dummy", -30), burst(0.38, 0.6, 0.42, orange),
  burst(0.5, 0.8, 0.2, yellow))
album["Episkey"] = spell("luna", green, 0.02, mending("harry", green), motes(0.36, 0.78, 0.14, green, 14))
album["Ferula"] = spell("hannah", white, 0.04, mending("ron", green), ring(0.38, 0.36, 0.15, 0.03, white),
  ring(0.38, 0.46, 0.16, 0.03, white))
album["Rennervate"] = spell("padma", yellow, 0, mending("cedric", yellow), motes(0.38, 0.6, 0.3, yellow, 40))
album["Vulnera Sanentur"] = spell("hermione", green, 0.07, mending("draco", green),
  spiral(0.38, 0.6, 0.26, green))
album["Protego"] = close(
  picture("hall", who("neville", 0), ring(0, 0.55, 0.46, 0.46, blue), aura(0, 0.55, 0.9, blue),
    burst(0.4, 0.78, 0.2, red)),
  0.58, 1.05)
album["Expecto Patronum"] = picture("forest", put("stag", -0.12, 0.8, { yaw = 65 }),
  who("wraith", 0.55, { yaw = -50, z = -0.5, pitch = -15, size = 0.75 }), aura(-0.1, 0.55, 0.9, blue),
  motes(-0.1, 0.5, 0.5, white))
album["Accio"] = spell("harry", yellow, 0.09, put("object:broom", 0.35, 1.3, { y = 0.32 }),
  motes(0.4, 0.6, 0.3, yellow))
album["Alohomora"] = spell("hermione", yellow, 0.02, put("padlock", 0.38, 1, { y = 0.38, yaw = -20 }),
  glow(0.38, 0.58, 0.2, yellow))
album["Obliviate"] = spell("lucius", 0x90f0c0, 0.05, mending("hufflepuff", white),
  spiral(0.38, 0.86, 0.17, 0x90f0c0))
album["Prior Incantato"] = spell("cedric", violet, 0.05, put("ghost", 0.38, 0.9, { y = 0.22, yaw = -30 }),
  motes(0.38, 0.55, 0.3, violet))

-- Potions: a bottle, and beside it what goes in or comes of it.
local function potion(bottle, hex, beside)
  return close(
    picture("dungeon", put(bottle .. "_flask", -0.16, 1.15, { dye = hex }), aura(-0.16, 0.3, 0.65, hex),
      motes(-0.16, 0.62, 0.3, hex, 12), beside),
    0.42, 0.95)
end
for name, look in pairs {
  ["Swelling Solution"] = { "round", 0xe08838, put("toad", 0.32, 0.85, { yaw = -30 }) },
  ["Befuddlement Draught"] = { "cone", violet, spiral(0.32, 0.5, 0.22, violet) },
  ["Shrinking Solution"] = { "tall", 0x98e828, put("figure:slytherin", 0.26, 0.34, { yaw = -25 }) },
  ["Aging Potion"] = { "cone", 0x909c70, put("hourglass", 0.34, 0.85, { dye = 0xe0c080 }) },
  ["Strengthening Solution"] = { "round", 0x30c8c0,
    put("figure:giant", 0.36, 0.58, { yaw = -25, z = -0.2, swing = -0.4 }) },
  ["Murtlap Essence"] = { "tall", 0xe8d040, put("object:gillyweed", 0.28, 1.3) },
  ["Pepperup Potion"] = { "round", red, put("fire", 0.33, 0.9, { dye = 0xff7020 }) },
  ["Essence of Dittany"] = { "tall", 0xb07838, put("mandrake", 0.3, 0.9) },
  ["Pomfrey's Pick-me-Up"] = { "round", pink, put("object:chocolate", 0.33, 1.1) },
  ["Polyjuice Potion"] = { "cone", 0x7c8c38, put("object:mirror", 0.33, 1.4) },
  ["Fire-Protection Potion"] = { "tall", 0x80d0ff, put("fire", 0.3, 1.2, { dye = violet, z = -0.2 }) },
  ["Felix Felicis"] = { "cone", yellow, put("object:coin", 0.33, 1) },
} do album[name] = potion(table.unpack(look)) end

-- Books: the subject's binding, and something from its pages.
local function book(hex, name, size, more)
  return close(
    picture("library", put("tome", -0.26, 1.25, { dye = hex, yaw = 22, pitch = -8 }),
      put(name, 0.28, size, more or { yaw = -25 }), aura(0.2, 0.7, 0.6, 0x907048)),
    0.4, 0.92)
end
for hex, shelf in pairs {
  [0x287858] = {
    ["Stirring for Beginners"] = { "object:cauldron", 1.15 },
    ["Magical Drafts and Potions"] = { "round_flask", 0.9, { dye = violet } },
    ["When Cauldrons Melt"] = { "figure:boiling", 0.6 },
    ["The Patient Poisoner's Antidotes"] = { "tall_flask", 0.95, { dye = green } },
  },
  [0x6c8c28] = {
    ["Pots, and What Bites in Them"] = { "figure:plant", 0.55 },
    ["A Year in the Greenhouse"] = { "figure:gnome", 0.7 }, ["Roots That Scream"] = { "mandrake", 1.05 },
    ["The Moonlit Herbal"] = { "object:gillyweed", 1.5 },
  },
  [0x902424] = {
    ["Duck First"] = { "figure:dummy", 0.58 }, ["Things Under the Stairs"] = { "figure:spider", 0.55 },
    ["Shields and Their Cracks"] = { "figure:knight", 0.58 },
    ["A Duellist's Last Resort"] = { "object:sword", 1.3, { y = 0.05, roll = 20 } },
  },
  [0x2c54a8] = {
    ["Wrist and Word"] = { "object:wand", 1.2 },
    ["Lighter Than Feathers"] = { "object:feather", 1.2, { y = 0.15 } },
    ["Locks, Lamps and Laughter"] = { "padlock", 1 }, ["The Unspoken Charm"] = { "object:prophecy", 1.4 },
  },
  [0x7038a0] = {
    ["From Match to Needle"] = { "candle", 1.3 }, ["Teapots With Tails"] = { "kettle", 0.85 },
    ["Where Vanished Things Go"] = { "object:cloak", 1.4 }, ["On Becoming a Cat"] = { "cat", 1 },
  },
  [0x8c5c28] = {
    ["Dates to Doze By"] = { "hourglass", 0.85, { dye = 0xe0c080 } },
    ["Nine Goblin Quarrels"] = { "scroll", 1 }, ["The Founders at Table"] = { "object:hat", 1.25 },
    ["A Thousand Years of Staircases"] = { "stairs", 0.6 },
  },
} do
  for name, subject in pairs(shelf) do album[name] = book(hex, table.unpack(subject)) end
end

-- Actions and Events: who it befalls, and what.
local function deed(place, student, name, size, more, ...)
  return picture(place, who(student, -0.36), put(name, 0.3, size, more or { yaw = -30 }), ...)
end
local function floo(name, size)
  return picture("hall", put("hearth", -0.15, 1), put("fire", -0.15, 1, { dye = green, z = 0.1 }),
    glow(-0.15, 0.2, 0.6, green), motes(-0.15, 0.5, 0.35, green),
    put(name, 0.45, size, { z = 0.4, yaw = -30, dye = green }))
end
local function portkey(place, name, size)
  return picture(place, put(name, 0, size, { y = 0.12, yaw = -50, roll = 10, dye = 0xc0b8a0 }),
    ring(0, 0.25, 0.5, 0.09, blue), aura(0, 0.45, 0.8, blue), motes(0, 0.5, 0.5, blue))
end
local function still(place, name, size, more, ...) return picture(place, put(name, 0, size, more), ...) end
local fallen = { dye = 0x902424, roll = 30, y = 0.5 }

for name, scene in pairs {
  ["You hold a door for a ghost"] = deed("hall", "hannah", "ghost", 1.1, { y = 0.15, yaw = -35 }),
  ["Your quill never blots"] = picture("library", put("scroll", -0.24, 1.3, { yaw = 15 }),
    put("inkwell", 0.25, 1.25)),
  ["You return a runaway toad"] = deed("day", "neville", "toad", 0.95),
  ["On time, for once"] = deed("hall", "ron", "object:time_turner", 1.5, { y = 0.2 }),
  ["Your feather floats first"] = deed("hall", "hermione", "object:feather", 1.1, { y = 0.45 },
    motes(0.3, 0.6, 0.25, yellow)),
  ["You repot a Mandrake unharmed"] = deed("day", "hufflepuff", "mandrake", 1.2),
  ["You guide a lost first-year"] = deed("hall", "cedric", "figure:ravenclaw", 0.65),
  ["Awake through a whole history lesson"] = deed("library", "padma", "ghost", 1, { y = 0.25, yaw = -35 },
    put("open_book", 0.25, 0.6, { z = 0.3, dye = 0x8c5c28, pitch = 25, y = 0.06 })),
  ["Your essay runs a foot too long"] = deed("library", "hermione", "scroll", 1.5),
  ["A Hippogriff bows back"] = deed("forest", "harry", "hippogriff", 0.85, { yaw = -65, pitch = 14 }),
  ["You talk a portrait out of a sulk"] = deed("hall", "luna", "frame", 0.95, { y = 0.28, z = 0.1 },
    put("figure:knight", 0.3, 0.45, { y = 0.34 })),
  ["You chart a moon that nobody saw"] = deed("night", "ravenclaw", "telescope", 0.9, {},
    glow(0.55, 0.95, 0.3, white)),
  ["Snape finds nothing to criticise"] = deed("dungeon", "draco", "object:cauldron", 1.4, nil,
    motes(0.3, 0.65, 0.2, green)),
  ["You round up the pixies"] = deed("hall", "ginny", "pixie", 0.8, { y = 0.55, roll = 15 },
    put("pixie", 0.45, 0.7, { y = 0.1, roll = -20 })),
  ["You own up, when you need not"] = deed("hall", "gryffindor", "hourglass", 1.15, { dye = red }),
  ["You catch a falling classmate"] = picture("sky",
    put("flier:keeper", -0.2, 1.1, { yaw = 60, y = 0.25, dye = 0xd8a820 }),
    put("figure:gryffindor", 0.62, 0.6, { roll = 60, y = 0.6 })),
  ["You stand up to your friends"] = deed("hall", "neville", "figure:ron", 0.85, nil,
    put("figure:hermione", 0.58, 0.85, { z = -0.3, yaw = -40 })),
  ["Honoured at the feast"] = still("hall", "object:cup", 2, {}, put("candle", -0.52, 1.2),
    put("candle", 0.52, 1.2), motes(0, 0.65, 0.5, yellow, 40)),
  ["Mud on the marble stairs"] = picture("dusk", put("stairs", 0.15, 1.1),
    put("boot", -0.4, 0.9, { z = 0.4, yaw = 60 })),
  ["Your owl lands in the porridge"] = picture("dusk", put("mug", 0, 1.5, { dye = 0xc0b8a0 }),
    put("owl", 0, 0.95, { y = 0.36, roll = 25 })),
  ["Your homework bites the teacher"] = picture("dusk",
    put("open_book", 0, 1.2, { y = 0.14, pitch = 25, dye = 0x902424 }),
    put("figure:grindylow", 0, 0.75, { y = 0.08 })),
  ["Hexing in the corridor"] = spell("pansy", violet, 0.08, reeling("ravenclaw", -18),
    burst(0.38, 0.6, 0.2, violet)),
  ["Your cauldron eats the desk"] = deed("dungeon", "gryffindor", "figure:boiling", 0.82),
  ["Fireworks in your satchel"] = deed("dusk", "ron", "parcel", 0.9, nil, burst(0.25, 0.75, 0.25, pink),
    burst(0.5, 0.5, 0.2, yellow)),
  ["The caretaker's cat has seen you"] = still("hall", "cat", 1.45, {}, glow(-0.07, 0.76, 0.07, red),
    glow(0.07, 0.76, 0.07, red)),
  ["Out of bed at midnight"] = deed("night", "harry", "object:map", 1.3, { y = 0.2 },
    glow(0.55, 0.95, 0.3, white)),
  ["A pinch of green in your pocket"] = floo("round_flask", 0.8),
  ["A parcel from home, slightly sooty"] = floo("parcel", 0.9),
  ["You sweep the staff room's hearth"] = floo("object:broom", 1.2),
  ["A house-elf repays a kindness"] = floo("figure:gnome", 0.6),
  ["That old boot is humming"] = portkey("day", "boot", 1.35),
  ["A kettle tugs at your sleeve"] = portkey("hall", "kettle", 1.35),
  ["The chimneys are swept"] = floo("owl", 0.8),
  ["A Floo salesman sneezes"] = floo("figure:snatcher", 0.7),
  ["Going home for the holidays"] = floo("figure:ginny", 0.75),
  ["Lost property is handed out"] = portkey("hall", "object:hat", 1.7),
  ["The Ministry clears a cupboard"] = portkey("library", "mug", 1.6),
  ["The feast is served"] = still("hall", "feast", 1.5, { pitch = 15, y = 0.1 },
    put("candle", -0.45, 0.8, { y = 0.55 }), put("candle", 0.4, 0.8, { y = 0.62 }),
    aura(0, 0.7, 0.9, orange)),
  ["A day out in Diagon Alley"] = picture("day", put("parcel", -0.25, 1.1, { yaw = 25 }),
    put("owl", -0.25, 0.9, { y = 0.36 }), put("object:cauldron", 0.35, 1.2)),
  ["The staircases all swing at once"] = picture("hall", put("stairs", -0.15, 0.9, { yaw = 20 }),
    put("stairs", 0.3, 0.8, { yaw = 160, y = 0.3, z = -0.5 })),
  ["A cold goes round the school"] = deed("night", "draco", "cone_flask", 1, { dye = red },
    motes(0, 0.6, 0.7, white, 60)),
  ["Hot chocolate for everyone"] = picture("library", put("mug", -0.22, 1.6, { dye = 0xa82828 }),
    put("object:chocolate", 0.38, 1.3), spiral(-0.22, 0.78, 0.14, 0x807060)),
  ["A long lie-in"] = still("day", "cat", 1.2, { yaw = 25 }, glow(0.5, 0.85, 0.6, yellow)),
  ["Duelling Club meets"] = spell("harry", red, 0.04, put("figure:draco", 0.5, 1, { yaw = -75, y = -0.1 }),
    burst(0.12, 0.68, 0.2, green)),
  ["The store cupboard is left open"] = picture("dungeon", put("round_flask", -0.4, 1.1, { dye = pink }),
    put("tall_flask", 0, 1.3, { dye = green }), put("cone_flask", 0.4, 1.1, { dye = blue })),
  ["A shelf gives way in the library"] = picture("library", put("tome", -0.2, 0.85, fallen),
    put("tome", 0.2, 0.85, { dye = 0x2c54a8, roll = -40, y = 0.3 }),
    put("open_book", -0.1, 0.8, { dye = 0x287858, pitch = 20, y = 0.08 })),
  ["Peeves blames the whole school"] = picture("dusk", put("ghost", -0.25, 1.1, { y = 0.15, roll = -15 }),
    put("hourglass", 0.45, 0.9, { dye = red, roll = 35, y = 0.1 })),
  ["The Headmaster is in a good mood"] = picture("day", put("hourglass", -0.48, 0.85, { dye = red }),
    put("hourglass", -0.16, 0.85, { dye = yellow, z = -0.3 }), put("hourglass", 0.16, 0.85, { dye = blue }),
    put("hourglass", 0.48, 0.85, { dye = green, z = -0.3 }), motes(0, 0.75, 0.5, yellow)),
} do album[name] = scene end

-- The Seekers' race.
local function race(hex, pitch, ...)
  local function wake(drop)
    return staging.ribbon(function(share)
      return -0.4 - 0.5 * share, 0.45 + drop + share * pitch / 90
    end, 0.025, 0x404858)
  end
  return picture("sky", put("flier:seeker", -0.12, 1.05, { yaw = 68, pitch = pitch, y = 0.42, dye = hex }),
    wake(0.15), wake(-0.12), ...)
end
local function snitch(y, size) return put("snitch", 0.5, size, { y = y, z = 0.3 }) end
album["A Following Wind"] = race(0xd8a820, -5, spiral(-0.5, 0.82, 0.16, 0x506070))
album["Flat on the Handle"] = race(0x2850b0, 4, snitch(0.75, 0.5))
album["Firebolt Acceleration"] = race(0xb02424, -12,
  put("fire", -0.5, 0.8, { y = 0.32, roll = 100, dye = 0xff7020 }), glow(-0.55, 0.33, 0.3, orange))
album["A Glint of Gold"] = still("sky", "snitch", 1.6, { y = 0.5 }, burst(0.08, 0.58, 0.16, yellow))
album["Wronski Feint"] = race(0xb02424, 52, snitch(0.14, 0.5))
album["Sun in the Eyes"] = race(0x208850, -20, burst(0.48, 0.85, 0.45, yellow))
album["Confundus Charm"] = race(0x208850, -35, spiral(0.25, 0.85, 0.18, violet))
album["A Rogue Bludger"] = race(0x2850b0, -28, put("bludger", 0.46, 1.2, { y = 0.6, z = 0.2 }))

-- For a player's own cards.
album["any:spell"] = spell("ravenclaw", yellow, 0.05, motes(0.38, 0.6, 0.3, yellow, 40))
album["any:spell:attack"] = spell("gryffindor", violet, 0.03, burst(0.38, 0.6, 0.36, violet))
album["any:spell:heal"] = spell("hufflepuff", green, 0.04, mending("padma", green),
  motes(0.38, 0.6, 0.3, green))
album["any:spell:shield"] = spell("padma", blue, 0, ring(0.38, 0.6, 0.14, 0.36, blue),
  aura(0.38, 0.6, 0.6, blue))
album["any:potion"] = potion("tall", violet, put("candle", 0.3, 1.1))
album["any:potion:attack"] = potion("cone", red, put("object:fang", 0.3, 1.2))
album["any:potion:heal"] = potion("round", green, put("object:feather", 0.33, 1))
album["any:potion:shield"] = potion("tall", blue, put("padlock", 0.3, 0.9))
album["any:book"] = book(0x586070, "inkwell", 0.9)
album["any:action"] = still("hall", "hourglass", 1.3, { dye = yellow })
album["any:event"] = still("night", "owl", 1.3, { y = 0.15 })
album["any:duel"] = spell("hufflepuff", red, 0.04, burst(0.38, 0.6, 0.3, green))
album["any:quidditch"] = race(0x806090, 0, snitch(0.7, 0.6))

-- Portraits. How high a face is depends on the figure's size.
local faces = {
  ron = 0.96, hermione = 0.86, luna = 0.85, cedric = 0.96, lucius = 0.97, bellatrix = 0.92, greyback = 0.95,
  dolohov = 0.93, crouch = 0.92, yaxley = 0.97, pettigrew = 0.76, voldemort = 1.06,
}
local function portrait(id, hex, height, drop)
  return close(picture(hex, put("figure:" .. id, 0, 1, { yaw = -8 })), (faces[id] or 0.89) - drop, height)
end
for _, file in ipairs(require("year.characters").characters) do
  local hex = file.role == "student" and houses[file.house] or 0x485850
  album["figure:" .. file.id] = portrait(file.id, hex, 0.56, 0.1)
  album["face:" .. file.id] = portrait(file.id, 0x8c8878, 0.28, -0.01)
end
for house, classmate in pairs { gryffindor = "ginny", hufflepuff = "hannah", ravenclaw = "padma",
  slytherin = "pansy" } do
  for _, id in ipairs { house, classmate } do album["figure:" .. id] = portrait(id, houses[house], 0.56,
    0.1) end
end
for _, object in ipairs(require("year.objects").objects) do
  album["object:" .. object.id] = close(picture(0x8890a0, put("object:" .. object.id, 0, 1)), 0.2, 0.52)
end

return album
