-- A painted miniature of a witch or wizard, one unit high, facing +Z. Its wand arm is a prop of its own,
-- which turns about the shoulder.

local craft = require "year.props.parts.craft"
local paint, ball, tube, drape, join = craft.paint, craft.ball, craft.tube, craft.drape, craft.join

local people = {}
local head_y = 0.84

local function crown(hair)
  return { lathe = { { 0.128, -0.01 }, { 0.134, 0.04 }, { 0.105, 0.105 }, { 0.055, 0.138 }, { 0, 0.146 } },
    sides = 12, at = { 0, head_y, -0.004 }, tilt = -28, material = hair }
end

local function mane(hair, length, fullness)
  return drape(hair, { { head_y - length, 0.1 + fullness, 0.02, -0.04 },
    { head_y - 0.4 * length, 0.145 + fullness, 0.016, -0.02 }, { head_y + 0.06, 0.138, 0.004 } }, 9, 0.17,
      0.83)
end

local function tufts(hair, count, reach, girth)
  local list = {}
  for i = 1, count do
    local around, up = i * 2.4, 0.25 + 0.7 * i / count
    local x, z = math.sin(around) * math.cos(up * 1.5), math.cos(around) * math.cos(up * 1.5) - 0.2
    local y = math.sin(up * 1.5)
    list[i] = tube(hair, { { 0.09 * x, head_y + 0.09 * y, 0.09 * z, girth },
      { reach * x, head_y + reach * y, reach * z, 0 } }, 4)
  end
  return list
end

local styles = {
  bald = function() return {} end,
  neat = function(hair) return join(crown(hair), mane(hair, 0.06, 0)) end,
  wild = function(hair) return join(crown(hair), mane(hair, 0.06, 0), tufts(hair, 13, 0.2, 0.06)) end,
  long = function(hair) return join(crown(hair), mane(hair, 0.36, 0.02)) end,
  bushy = function(hair) return join(crown(hair), mane(hair, 0.24, 0.09), tufts(hair, 9, 0.17, 0.08)) end,
  hood = function(cloth)
    return { drape(cloth, { { 0.68, 0.17, 0.01 }, { 0.84, 0.16, 0.006 }, { 0.96, 0.12, 0.004 } }, 6, 0.12,
      0.88),
      tube(cloth, { { 0, 0.92, 0, 0.135 }, { 0, 1.01, -0.03, 0.11 }, { 0, 0.97, -0.17, 0.05 },
        { 0, 0.8, -0.22, 0 } }, 8) }
  end,
}

function people.hat(cloth, band)
  return { craft.lathe(cloth, { 0, 0.93, -0.01 }, { { 0, 0 }, { 0.22, -0.015 }, { 0.11, 0.03 } }, 12),
    craft.lathe(band, { 0, 0.95, -0.01 }, { { 0.115, 0 }, { 0.1, 0.045 } }),
    tube(cloth, { { 0, 0.97, -0.01, 0.105 }, { 0, 1.1, -0.03, 0.055 }, { 0.04, 1.19, -0.07, 0.025 },
      { 0.11, 1.19, -0.1, 0 } }, 8) }
end

local function scarf(colours)
  local list = { craft.ring(colours[1], { 0, 0.715, 0.005 }, 0.085, 0.042, 10) }
  for stripe = 0, 4 do
    local y, z = 0.7 - 0.055 * stripe, 0.115 + 0.012 * stripe
    list[#list + 1] = craft.box(colours[(stripe + 1) % 2 + 1], { 0.05, y - 0.055, z }, { 0.075, 0.055, 0.03 })
  end
  return list
end

---`look` has `robe`, `skin`, `hair` and `style`; and may have `cloak`, `scarf`, `eyes`, `girth` and `extras`.
---@return table body, table arm
function people.figure(look)
  local skin, robe, girth = look.skin or paint(0xecc09a), look.robe, look.girth or 1
  local body = join(
    drape(robe, { { 0.02, 0.23 * girth, 0.03 }, { 0.2, 0.19 * girth, 0.022 }, { 0.45, 0.135 * girth, 0.008 },
      { 0.62, 0.15, 0.002 }, { 0.69, 0.12, 0 }, { 0.73, 0.04, 0 } }, 7),
    drape(look.cloak or robe, { { 0.05, 0.29 * girth, 0.035, -0.05 }, { 0.35, 0.22 * girth, 0.022, -0.03 },
      { 0.63, 0.185, 0.004 }, { 0.72, 0.1, 0 } }, 8, 0.17, 0.83),
    tube(look.cloak or robe, { { 0.13, 0.66, 0, 0.05 }, { 0.22, 0.52, 0.01, 0.052 },
      { 0.19, 0.42, 0.11, 0.07 } }),
    ball(skin, { 0.18, 0.41, 0.14 }, 0.04, 6),
    ball(skin, { 0, head_y, 0 }, { 0.115, 0.125, 0.115 }, 12),
    styles[look.style](look.hair),
    look.scarf and scarf(look.scarf) or {},
    look.extras or {})
  for side = -1, 1, 2 do
    body[#body + 1] = ball(look.eyes or craft.black, { 0.045 * side, head_y + 0.005, 0.104 }, 0.016, 4)
    body[#body + 1] = ball(craft.black, { 0.07 * side, 0.03, 0.18 }, { 0.045, 0.035, 0.07 }, 6)
  end
  local arm = {
    tube(look.cloak or robe, { { 0.02, 0, 0, 0.05 }, { -0.06, -0.12, 0.05, 0.052 },
      { -0.06, -0.13, 0.19, 0.072 } }),
    ball(look.hand or skin, { -0.06, -0.125, 0.21 }, 0.042, 6),
    craft.rod(look.wand or craft.wood, { -0.06, -0.135, 0.19 }, { -0.06, -0.02, 0.46 }, 0.016, 0.008),
  }
  return body, arm
end

return people
