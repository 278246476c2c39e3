-- The table, and the model on it. Places are those of the map in board.lua: x is the column and z the row.

local castle = require "year.props.parts.castle"
local craft = require "year.props.parts.craft"
local elsewhere = require "year.props.parts.elsewhere"
local nature = require "year.props.parts.nature"
local paints = require "year.props.parts.paints"
local lathe, join, mix = craft.lathe, craft.join, paints.mix

local table_top = -0.55

-- The case that holds the model: a walnut moulding, with a line of brass.
local round = { { 9.9, 0, 9.9 }, { -1, 0, 9.9 }, { -1, 0, -5 }, { 20.8, 0, -5 }, { 20.8, 0, 9.9 },
  { 9.9, 0, 9.9 } }
local function moulding(paint, section)
  return { sweep = section, along = round, front = { 0, 1, 0 }, material = paint }
end
local case = {
  moulding(mix(0x4c2a16, { roughness = 0.35, grain = "wood" }), { { -0.46, table_top }, { -0.46, -0.42 },
    { -0.36, -0.34 }, { -0.33, -0.08 }, { -0.37, -0.02 }, { -0.33, 0.04 }, { -0.06, 0.04 }, { 0, 0 },
    { 0, -0.4 } }),
  moulding(paints.brass, { { -0.22, 0.04 }, { -0.2, 0.055 }, { -0.17, 0.055 }, { -0.15, 0.04 } }),
}
local landscape = craft.model(nature.terrain(), castle, elsewhere, case)
landscape.triangles = 18000

local boards = {}
for plank = 0, 15 do
  local oak = mix(0x4a2e1a + plank * 5 % 3 * 0x050301, { roughness = 0.45, grain = "wood" })
  local function edge(z) return { { -14, table_top, z }, { 50, table_top, z } } end
  boards[#boards + 1] = { sheet = { edge(plank * 2.2 - 14.93), edge(plank * 2.2 - 17.1) }, material = oak }
end
for _, x in ipairs { -2.9, 22.7 } do
  boards = join(boards,
    lathe(paints.brass, { x, table_top, -4 }, { { 0.8, 0 }, { 0.76, 0.1 }, { 0.4, 0.18 }, { 0.16, 0.4 },
      { 0.26, 0.75 }, { 0.14, 0.95 }, { 0.2, 1.1 }, { 0.14, 1.25 }, { 0.48, 1.5 }, { 0, 1.5 } }, 20),
    lathe(paints.light(0xf0dcb0, 0.6), { x, 0.9, -4 }, { { 0.24, 0 }, { 0.22, 1.5 }, { 0, 1.45 } }, 14),
    lathe(paints.light(0xffb040, 7), { x, 2.4, -4 },
      { { 0, 0 }, { 0.11, 0.15 }, { 0.06, 0.38 }, { 0, 0.58 } }, 6))
end

return { landscape = landscape, table = craft.model(boards) }
