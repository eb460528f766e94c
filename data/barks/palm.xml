<!-- A feather palm: the rings that fallen fronds leave. -->
<bark pattern="ringed" count="11" depth="0.009" color="#7d7262" second_color="#968d7c" dark_color="#382e25"
      lichen="0.08"/>
