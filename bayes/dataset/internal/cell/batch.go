package cell

import (
	"encoding/binary"
	"math"
)

// BatchRows is the most lines that are read together, column after column.
const BatchRows = 256

// ScanShort is Scan for the commonest numbers, of up to 7 digits before the point and 15 in all, and twice as quick. It goes down
// the column from a row until it meets another cell or has filled values, and returns that row. next has where each row's cell starts,
// and is moved past the byte that ends it. What varies from row to row, such as the sign, takes no branch.
func ScanShort(values []float64, forms *[BatchRows]Form, text []byte, next *[BatchRows]uint32, row int, ends byte) int {
	for ; uint(row) < uint(len(values)); row++ {
		from := int(next[uint8(row)])
		minus := oneIf(text[from] == '-')
		from += minus
		window := (*[32]byte)(text[from : from+32])
		word := binary.LittleEndian.Uint64(window[:])
		whole := countDigits(word)
		if uint(whole-1) >= 7 || whole*oneIf(byte(word) == '0') > 1 {
			break
		}
		// The digits after the point move up to join those before it.
		point := oneIf(window[whole] == '.')
		word ^= (word ^ binary.LittleEndian.Uint64(window[point:])) & (math.MaxUint64 << (8 * whole & 63))
		count := countDigits(word)
		mantissa := valueOfDigits(word, count)
		if window[count+point] != ends {
			word = binary.LittleEndian.Uint64(window[count+point:])
			more := countDigits(word) & 7
			mantissa = mantissa*wholeTens[more] + valueOfDigits(word, more)
			count += more
			if window[(count+point)&31] != ends {
				break
			}
		}
		decimals := count - whole
		if decimals < point || mantissa < uint64(minus) { // "1." and "-0" are left to the slower readers
			break
		}
		values[row] = float64(int64(mantissa)) / signedTens[(2*decimals+minus)&31]
		forms[uint8(row)] = formOf(whole, decimals, window[0] == '0')
		next[uint8(row)] = uint32(from + count + point + 1)
	}
	return row
}

// signedTens has each power of ten, and then its negative.
var signedTens = [32]float64{
	1, -1, 1e1, -1e1, 1e2, -1e2, 1e3, -1e3, 1e4, -1e4, 1e5, -1e5, 1e6, -1e6, 1e7, -1e7,
	1e8, -1e8, 1e9, -1e9, 1e10, -1e10, 1e11, -1e11, 1e12, -1e12, 1e13, -1e13, 1e14, -1e14,
}

// SmallLimit bounds the whole numbers that CodeSmall reads.
const SmallLimit = 1000

// CodeSmall goes down a column of small whole numbers as ScanShort does, and gives each its code. codeOf has one more than
// the code of each number that has one. It stays in the processor's cache, where hash tables for hundreds of pixels would not.
func CodeSmall(codeOf *[SmallLimit]uint16, codes *[BatchRows]uint8, text []byte, next *[BatchRows]uint32, row, rows int, ends byte) int {
	for ; row < rows; row++ {
		from := int(next[uint8(row)])
		word := binary.LittleEndian.Uint64(text[from : from+8])
		count := countDigits(word) & 3
		digits := uint32(word) & 0x0F0F0F << uint(24-8*count&31)
		number := digits&0xFF*100 + digits>>8&0xFF*10 + digits>>16&0xFF
		isOther := oneIf(byte(word>>uint(8*count&31)) != ends) | oneIf(count == 0) | oneIf(byte(word) == '0')&oneIf(count > 1)
		if isOther != 0 || codeOf[number] == 0 {
			break
		}
		codes[uint8(row)] = uint8(codeOf[number] - 1)
		next[uint8(row)] = uint32(from + count + 1)
	}
	return row
}
