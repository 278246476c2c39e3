-- A figure for each character, each house's other students, and the masked Death Eater.

local craft = require "year.props.parts.craft"
local people = require "year.props.parts.people"
local paint, ball, box, ring, houses = craft.paint, craft.ball, craft.box, craft.ring, craft.houses

local school, night = paint(0x33323e), paint(0x1d1b24)
local pale = paint(0xe4dcd0)

local function student(house, hair, style, cloak, extras, skin)
  return { robe = school, cloak = paint(cloak), scarf = houses[house], hair = paint(hair), style = style,
    extras = extras, skin = skin }
end

local function spectacles(rim, radius)
  return { ring(rim, { -0.048, 0.845, 0.115 }, radius, 0.008, 90),
    ring(rim, { 0.048, 0.845, 0.115 }, radius, 0.008, 90) }
end

local function masked(cloak, mask, hair, style, girth)
  return { robe = night, cloak = paint(cloak), skin = mask, hand = night, girth = girth,
    hair = paint(hair or cloak), style = style or "hood" }
end

local looks = {
  harry = student("gryffindor", 0x17151a, "wild", 0xa81f24, spectacles(craft.black, 0.036)),
  hermione = student("gryffindor", 0x7a4a22, "bushy", 0x8c3c8c, {
    box(paint(0x7a2a1c), { 0.19, 0.4, 0.18 }, { 0.17, 0.05, 0.21 }, 15),
    box(paint(0x2a4a7a), { 0.19, 0.45, 0.18 }, { 0.15, 0.05, 0.19 }, -10) }),
  ron = student("gryffindor", 0xe0641c, "neat", 0xd2742a,
    { ball(paint(0x8c8478), { 0.15, 0.73, 0 }, { 0.04, 0.04, 0.08 }) }),
  neville = student("gryffindor", 0x4a3420, "neat", 0x7a9a3a, {
    craft.lathe(paint(0xb0582c), { 0.19, 0.42, 0.18 }, { { 0.05, 0 }, { 0.075, 0.1 }, { 0, 0.1 } }),
    ball(paint(0x58b040), { 0.19, 0.6, 0.18 }, { 0.07, 0.1, 0.07 }, 5) }),
  luna = student("ravenclaw", 0xf4e8b0, "long", 0x58b4d0, spectacles(paint(0xf060b0, { lit = 1 }), 0.045)),
  cho = student("ravenclaw", 0x101018, "long", 0x2450c0, nil, paint(0xe8c490)),
  cedric = student("hufflepuff", 0x8a5c2c, "wild", 0xe6b422),
  draco = student("slytherin", 0xf4f0d8, "neat", 0x1c7a44),

  lucius = masked(0x2c3440, craft.silver, 0xece8d8, "long"),
  bellatrix = masked(0x481838, pale, 0x0e0c12, "bushy"),
  greyback = masked(0x54402c, paint(0xb89878), 0x77726a, "wild", 1.25),
  dolohov = masked(0x3a2466, craft.silver),
  crouch = masked(0x5c1c18, craft.gold),
  yaxley = masked(0x1c4448, craft.ivory),
  masked = masked(0x1d1b24, craft.silver),
  wizard = { robe = night, cloak = paint(0x4c2466), hair = paint(0x8c8890), style = "long",
    extras = people.hat(paint(0x4c2466), craft.silver) },
  pettigrew = { robe = paint(0x5a4c38), cloak = paint(0x77705e), hair = paint(0x9a8c70), style = "wild",
    girth = 1.3, hand = craft.silver },
  voldemort = { robe = night, cloak = paint(0x14261e), skin = paint(0xdfe8e4), style = "bald", girth = 1.15,
    eyes = paint(0xff2010, { lit = 4 }), wand = craft.ivory,
    extras = { craft.drape(night, { { 0.68, 0.13, 0 }, { 0.95, 0.24, 0.02, -0.04 } }, 6, 0.27, 0.73) } },
}
for house, colours in pairs(houses) do
  looks[house] = { robe = school, scarf = colours, hair = paint(0x5a3c22), style = "neat",
    extras = people.hat(school, colours[1]) }
end

local props = {
  -- Painted white, to take a seat's colour.
  base = { craft.lathe(paint(0xffffff, { roughness = 0.4 }), { 0, 0, 0 },
    { { 0.33, 0 }, { 0.33, 0.03 }, { 0.29, 0.06 }, { 0, 0.06 } }, 16) },
}
for name, look in pairs(looks) do
  props["figure:" .. name], props["arm:" .. name] = people.figure(look)
end
return props
