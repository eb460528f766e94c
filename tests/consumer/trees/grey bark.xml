<bark resolution="16"/>
