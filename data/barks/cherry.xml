<!-- Cherry: glossy red-brown bands between rows of corky lenticels. -->
<bark pattern="papery" seed="2" count="16" depth="0.003" color="#57392f" second_color="#665850"
      dark_color="#271c19" roughness="0.38" lenticels="0.4" lenticel_length="0.07" lenticel_color="#93775a"
      lichen="0.04"/>
