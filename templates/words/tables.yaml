# What can be wrong with a CSV, TSV, pipe table or workbook, whatever it holds.
not-xlsx:
  en: "This is not a workbook that can be read: it is damaged, locked with a password, or .xls, .ods or .numbers. Save it as .xlsx or .csv."
  es: "No es un libro que se pueda leer: está dañado, tiene contraseña o es .xls, .ods o .numbers. Guárdalo como .xlsx o .csv."
unpacks-too-big:
  en: "This workbook unpacks to more than {most} MB. Delete the sheets and pictures that it does not need, or save it as .csv."
  es: "Este libro ocupa más de {most} MB una vez descomprimido. Borra las hojas e imágenes que sobren o guárdalo como .csv."
too-many-rows:
  en: "This file has more than {most} rows. Split it, or delete what lies below the table."
  es: "Este archivo tiene más de {most} filas. Divídelo o borra lo que haya debajo de la tabla."
too-many-cells:
  en: "This workbook has more than {most} cells. Delete the columns to the right of the table, or save it as .csv."
  es: "Este libro tiene más de {most} celdas. Borra las columnas a la derecha de la tabla o guárdalo como .csv."
several-sheets:
  en: "The sheets {sheets:and} each hold a table, and only one can be read. Put it all on one sheet, or hide the others."
  es: "Las hojas {sheets:and} tienen cada una su tabla, y solo se puede leer una. Júntalo todo en una hoja u oculta las demás."
formula:
  en: "The formula in column {column} has no stored result. Open the workbook in a spreadsheet and save it, or type the value."
  es: "La fórmula de la columna {column} no tiene resultado guardado. Abre el libro en una hoja de cálculo y guárdalo, o escribe el valor."
open-quote:
  en: "The quotation mark in {cell} is never closed. Close it or remove it."
  es: "Las comillas de {cell} no se cierran. Ciérralas o quítalas."
