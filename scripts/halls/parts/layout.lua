-- What every hall needs to lay itself out round a board of any size.

local layout = {}

layout.corners = { { 1, 1 }, { 1, -1 }, { -1, 1 }, { -1, -1 } }

---How many bays of about `width` fill `length`: an odd number, so that one is in the middle.
---@param length number
---@param width number
function layout.bays(length, width)
  return math.min(2 * math.ceil((length / width - 1) / 2) + 1, 15)
end

---A source of scatter that is the same in every game.
---@return fun(low: number, high: number): number
function layout.scatter()
  local draws = 0
  return function(low, high)
    draws = draws + 1
    return low + (high - low) * ((math.sin(draws * 12.9898) * 43758.5453) % 1)
  end
end

---Places along one of the four walls: `turn` takes its own +Z to face the board, `distance` away.
---@param turn number degrees
---@param distance number
---@return fun(along: number, inwards: number): Point
function layout.wall(turn, distance)
  local sin, cos = math.sin(math.rad(turn)), math.cos(math.rad(turn))
  return function(along, inwards)
    return { along * cos + (inwards - distance) * sin, 0, (inwards - distance) * cos - along * sin }
  end
end

---@param colour number[]
---@param power number
function layout.times(colour, power)
  return { colour[1] * power, colour[2] * power, colour[3] * power }
end

return layout
