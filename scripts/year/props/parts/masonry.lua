-- Towers, halls and houses for the model. Each stands at x and z, and gives a list of shapes.

local craft = require "year.props.parts.craft"
local paints = require "year.props.parts.paints"
local lathe, box, rod, join = craft.lathe, craft.box, craft.rod, craft.join
local fine, moved, mix = craft.fine, craft.moved, paints.mix

local masonry = {}

function masonry.walling(hex) return mix(hex, { grain = "masonry", roughness = 0.9 }) end
function masonry.roofing(hex) return mix(hex, { grain = "slates", roughness = 0.5 }) end

masonry.stone, masonry.dark = masonry.walling(0xb4a488), masonry.walling(0x6c6c70)
masonry.slate, masonry.tiles = masonry.roofing(0x465468), masonry.roofing(0x84492f)
masonry.dressing = mix(0xcfc2a4)
local unlit, shadow = paints.gloss(0x1c2430), mix(0x1c1816)

---A pointed opening, on a wall that faces `turn` degrees from the players.
function masonry.arch(material, x, y, z, width, height, turn)
  local function row(share, up)
    return { { -share * width / 2, up * height, 0 }, { share * width / 2, up * height, 0 } }
  end
  return { sheet = { row(1, 0), row(1, 0.62), row(0.66, 0.85), row(0, 1) }, at = { x, y, z }, turn = turn,
    material = material }
end

---In a surround of dressed stone. Most are lit.
function masonry.window(x, y, z, height, turn, glass)
  local width = 0.42 * height
  glass = glass or (math.floor(x * 53 + y * 97 + z * 31) % 5 == 0 and unlit or paints.lamp)
  local list = join(masonry.arch(glass, 0, 0, 0.008, width, height),
    fine(masonry.arch(masonry.dressing, 0, -0.014, 0.003, width + 0.034, height + 0.04)))
  if height > 0.19 then
    list = join(list,
      fine(box(shadow, { 0, 0, 0.008 }, { 0.011, 0.95 * height, 0.008 }),
        box(shadow, { 0, 0.55 * height, 0.008 }, { width, 0.011, 0.008 })))
  end
  return moved(list, x, y, z, turn)
end

function masonry.door(x, z, height)
  return { masonry.arch(masonry.dressing, x, 0, z + 0.012, 0.75 * height, 1.14 * height),
    masonry.arch(mix(0x4c2c18), x, 0, z + 0.018, 0.56 * height, height) }
end

function masonry.pennant(x, y, z, cloth)
  return join(rod(paints.gold, { x, y - 0.05, z }, { x, y + 0.26, z }, 0.008),
    craft.sail(cloth,
      { { x, y + 0.13, z }, { x + 0.1, y + 0.13, z + 0.04 }, { x + 0.2, y + 0.17, z - 0.02 },
        { x + 0.32, y + 0.17, z + 0.02 } },
      { { x, y + 0.26, z }, { x + 0.1, y + 0.24, z + 0.03 }, { x + 0.2, y + 0.23, z - 0.02 },
        { x + 0.32, y + 0.18, z + 0.02 } }))
end

---A house's colours, hung from `y` on a wall that faces the players.
function masonry.banner(x, y, z, colours)
  local function cloth(paint, half, out)
    return {
      sheet = { { { 0, -0.4, 0 }, { 0, -0.4, 0 } }, { { -half, -0.32, 0 }, { half, -0.32, 0 } },
        { { -half, 0, 0 }, { half, 0, 0 } } },
      at = { x, y, z + out }, material = paint,
    }
  end
  return { cloth(colours[1], 0.1, 0.03), cloth(colours[2], 0.028, 0.036) }
end

function masonry.spire(x, y, z, radius, roof, sides)
  local height = 3.1 * radius + 0.08
  return join(
    lathe(roof, { x, y, z }, { { 1.16 * radius, -0.025 }, { 0.84 * radius, 0.14 * height },
      { 0.42 * radius, 0.52 * height }, { 0, height } }, sides or (radius > 0.16 and 14 or 7)),
    fine(
      lathe(paints.gold, { x, y + height - 0.04, z },
        { { 0.008, 0 }, { 0.022, 0.04 }, { 0.006, 0.07 }, { 0, 0.17 } }, 4)))
end

local function battlements(x, y, z, radius, wall)
  local count = math.floor(radius * 30)
  return craft.series(count - 1, function(share)
    local turn = 360 * share * (count - 1) / count
    return moved({ box(wall, { 0, 0, 0.92 * radius }, { 3.4 * radius / count, 0.075, 0.05 }) }, x, y, z,
      turn)[1]
  end)
end

---A little round tower on a corbel, whose floor is at `y`.
function masonry.turret(x, y, z, radius, height, roof, wall)
  return join(
    lathe(wall or masonry.stone, { x, y, z }, { { 0, -2 * radius }, { radius, 0 }, { radius, height } }, 7),
    masonry.spire(x, y + height, z, radius * 1.05, roof or masonry.slate),
    fine(masonry.window(x, y + height - 0.15, z + radius, 0.09)))
end

---A round tower with a corbelled top: under a spire if it has a `roof`, and else embattled.
function masonry.tower(x, z, radius, height, roof, wall)
  wall = wall or masonry.stone
  local top, sides = 1.17 * radius, radius > 0.16 and 14 or 8
  local list = join(
    lathe(wall, { x, 0, z }, {
      { 1.25 * radius, -0.3 }, { 1.18 * radius, 0.03 }, { radius, 0.16 }, { radius, 0.5 * height },
      { radius, height - 0.17 }, { top, height - 0.1 }, { top, height }, { 0, height },
    }, sides),
    roof and masonry.spire(x, height, z, top, roof) or battlements(x, height, z, top, wall))
  for turn = -110, 110, 4.4 / radius do
    list = join(list,
      fine(
        moved({ box(masonry.dressing, { 0, -0.18, 1.07 * radius }, { 0.03, 0.08, 0.2 * radius }) }, x, height,
          z, turn)))
  end
  local storey = 0
  for y = 0.22, height - 0.34, 0.29 do
    storey = storey + 1
    list = join(list,
      fine(
        lathe(masonry.dressing, { x, y - 0.06, z },
          { { radius, -0.012 }, { radius + 0.014, 0 }, { radius, 0.022 } }, sides)))
    for turn = storey % 2 == 0 and -51.4 or -77, 80, 51.4 do
      list = join(list,
        moved(
          masonry.window(0, y, radius + 0.002, 0.135, 0,
            (storey + math.floor(turn + x * 7)) % 4 == 0 and unlit or paints.lamp),
          x, 0, z, turn))
    end
  end
  return list
end

local function gabled(width, depth, height, roof, wall, pitch)
  local left, right, ridge = -width / 2, width / 2, height + pitch * depth
  local function eave(y, z) return { { left - 0.025, y, z }, { right + 0.025, y, z } } end
  local function gable(x, near)
    return { sheet = { { { x, height, near }, { x, height, -near } }, { { x, ridge, 0 }, { x, ridge, 0 } } },
      material = wall }
  end
  local outline = { { 0.5, 0 }, { 0.5, 0.35 }, { 0.5, 1 } }
  return {
    { lathe = outline, sides = 4, scale = { width, height, depth }, material = wall },
    gable(right, depth / 2), gable(left, -depth / 2),
    {
      sheet = { eave(height - 0.035, depth / 2 + 0.04), eave(ridge + 0.025, 0),
        eave(height - 0.035, -depth / 2 - 0.04) },
      material = roof,
    },
  }, ridge
end

local function dormer(x, y, z, roof, wall)
  return fine(
    moved(
      join(moved(gabled(0.2, 0.11, 0.1, roof, wall, 0.8), 0, 0, -0.1, 90),
        masonry.window(0, 0.02, 0, 0.1, 0, paints.lamp)),
      x, y, z))
end

local function chimney(x, y, z, wall)
  return join(box(wall, { x, y - 0.15, z }, { 0.085, 0.27, 0.075 }),
    fine(box(mix(0xa05838), { x, y + 0.12, z }, { 0.04, 0.05, 0.04 })))
end

---A gothic hall with its ridge along x, until it is turned: tall windows between pinnacled buttresses.
---@param look? table `roof`, `wall` and `turn`
function masonry.hall(x, z, width, depth, height, look)
  look = look or {}
  local roof, wall = look.roof or masonry.slate, look.wall or masonry.stone
  local list, ridge = gabled(width, depth, height, roof, wall, 0.78)
  local bays, tall = math.max(1, math.floor(width / 0.25)), math.min(0.56 * height, 0.46)
  for bay = 0, bays do
    local edge = (bay / bays - 0.5) * width
    for _, side in ipairs(look.turn and { 1, -1 } or { 1 }) do
      local front = side * depth / 2
      list = join(list, box(wall, { edge, 0, front }, { 0.05, 0.6 * height, 0.15 }),
        fine(
          lathe(masonry.dressing, { edge, 0.6 * height, front + side * 0.03 }, { { 0.024, 0 },
            { 0.024, 0.45 * height }, { 0.032, 0.45 * height }, { 0, 0.45 * height + 0.14 } }, 4)),
        bay < bays and masonry.window(edge + width / bays / 2, 0.3 * height, front, tall, 90 - 90 * side)
          or {})
    end
    if bay < bays and bay % 2 == 1 then
      list = join(list, dormer(edge + width / bays / 2, height + 0.16 * depth, 0.4 * depth, roof, wall))
    end
  end
  for side = -1, 1, 2 do
    list = join(list,
      masonry.window(side * width / 2, 0.5 * height, 0, 0.5 * height + 0.25 * depth, 90 * side, paints.lamp))
  end
  return moved(join(list, fine(box(paints.iron, { 0, ridge + 0.01, 0 }, { width, 0.035, 0.022 }))), x, 0, z,
    look.turn)
end

---A dwelling or a shop, with storeys of small windows and a chimney.
---@param look table `wall`, and any of `roof`, `turn`, `y`, `gable`, and the paints `timbers` and `shop`
function masonry.house(x, z, width, depth, height, look)
  local roof = look.roof or masonry.slate
  local list, ridge = gabled(width, depth, height, roof, look.wall, 0.7)
  if look.gable then list, ridge = gabled(depth, width, height, roof, look.wall, 0.85) end
  list = join(moved(list, 0, 0, 0, look.gable and 90),
    chimney(0.3 * width, ridge - 0.06, -0.1 * depth, masonry.dark))
  local front, bays = depth / 2, math.max(1, math.floor(width / 0.2))
  for y = look.shop and 0.36 or 0.1, height - (look.gable and 0.05 or 0.14), 0.22 do
    for bay = 1, bays do
      list = join(list, masonry.window(((bay - 0.5) / bays - 0.5) * width * 0.85, y, front, 0.115))
    end
    if look.timbers then
      list = join(list, box(look.timbers, { 0, y - 0.06, 0 }, { width + 0.016, 0.022, depth + 0.016 }))
    end
  end
  for bay = 0, look.timbers and bays or -1 do
    list = join(list,
      fine(box(look.timbers, { (bay / bays - 0.5) * width * 0.96, 0, front }, { 0.022, height, 0.016 })))
  end
  if look.shop then
    local bow = { -0.12 * width, 0.06, front + 0.02 }
    list = join(list, box(look.shop, { 0, 0, front }, { width, 0.3, 0.05 }),
      lathe(paints.lamp, bow, { { 0.24 * width, 0 }, { 0.24 * width, 0.15 } }, 8),
      lathe(look.shop, bow, { { 0.28 * width, 0.15 }, { 0.28 * width, 0.18 }, { 0, 0.25 } }, 8),
      masonry.door(0.32 * width, front + 0.02, 0.19))
    for turn = -67, 68, 45 do
      list = join(list,
        fine(
          moved({ box(shadow, { 0, 0, 0.26 * width }, { 0.012, 0.15, 0.012 }) }, bow[1], bow[2], bow[3],
            turn)))
    end
  end
  return moved(list, x, look.y or 0, z, look.turn)
end

---An embattled wall along x, until it is turned. An `arcade` is open, as a cloister or a bridge is.
function masonry.wall(x, z, length, height, arcade, turn)
  local list = { box(masonry.stone, { 0, -0.3, 0 }, { length, height + 0.3, 0.14 }) }
  for along = 0.06 - length / 2, length / 2 - 0.03, 0.15 do
    list = join(list, fine(box(masonry.stone, { along, height, 0.045 }, { 0.085, 0.06, 0.05 })))
  end
  for along = 0.12 - length / 2, arcade and length / 2 - 0.1 or -length, 0.19 do
    list = join(list, masonry.arch(shadow, along, 0, 0.074, 0.125, 0.8 * height),
      masonry.arch(shadow, along, 0, -0.074, 0.125, 0.8 * height, 180))
  end
  return moved(list, x, 0, z, turn)
end

function masonry.lantern(x, z)
  return join(rod(paints.black, { x, 0, z }, { x, 0.34, z }, 0.014, 0.008),
    box(paints.lamp, { x, 0.34, z }, { 0.05, 0.065, 0.05 }),
    lathe(paints.black, { x, 0.405, z }, { { 0.04, 0 }, { 0, 0.045 } }, 4))
end

return masonry
